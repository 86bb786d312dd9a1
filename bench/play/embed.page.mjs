// A host's page with one game in it.
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { Game } from '../../dist/lib/index.js'

const props = Object.fromEntries(new URLSearchParams(location.search))
const onMount = (game) => void (globalThis.blockwild = game)
createRoot(document.querySelector('main')).render(createElement(Game, { ...props, onMount, style: { height: '100%' } }))

import { join } from 'node:path'
import { defineConfig } from 'vite'

const lib = join(import.meta.dirname, '../../dist/lib')

export default defineConfig({ resolve: { alias: { blockwild: join(lib, 'index.js') } } })

import { join } from 'node:path'
import { build } from 'esbuild'

const entryPoints = [join(import.meta.dirname, '../plugin.mjs')]
const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, format: 'esm', write: false })

export const files = { '/plugin.js': outputFiles[0].contents }

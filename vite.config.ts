import react from '@vitejs/plugin-react'
import { defineConfig, mergeConfig, type UserConfig } from 'vite'
import manifest from './package.json' with { type: 'json' }
import { single, site } from './scripts/vite/site.ts'

// As `const`, scratch arrays and bit-field constants are folded into the hot loops. Bundlers make them `var`.
const output = { topLevelVar: false }

// Browsers keep saves by address, so both servers use one port.
const port = 5173

const shared: UserConfig = {
  plugins: [react()],
  worker: { rolldownOptions: { output } },
  server: { port },
  preview: { port },
}

// What src imports from devDependencies is bundled. Hosts are spared msgpackr's native add-on, and most of drei.
const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })

const BANNERS: Record<string, string> = {
  index: "'use client'",
  // In Node, fiber is CommonJS, and can require three.js only once that has run.
  scene: "'use client'\nimport 'three'",
}

const library: UserConfig = {
  publicDir: false,
  // The inline worker holds its dependencies as text, where a host's bundler cannot fill this in.
  define: { 'process.env.NODE_ENV': '"production"' },
  // Nor can it minify that text.
  worker: { rolldownOptions: { output: { minify: true } } },
  build: {
    outDir: 'dist/lib',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: {
      formats: ['es'],
      entry: {
        index: 'src/index.ts',
        scene: 'src/scene.ts',
        plugin: 'src/plugin.ts',
        engine: 'src/engine.ts',
      },
    },
    rolldownOptions: {
      external: (id) => id.startsWith('node:') || dependencies.some((name) => id === name || id.startsWith(`${name}/`)),
      output: { ...output, banner: ({ name }) => BANNERS[name] ?? '' },
    },
  },
}

/** What runs only in Node. It is built after the library, and lies beside it. */
const node: UserConfig = {
  publicDir: false,
  define: library.define,
  ssr: { noExternal: true, external: dependencies },
  build: {
    ssr: true,
    outDir: 'dist/lib',
    emptyOutDir: false,
    license: { fileName: 'node/licenses.md' },
    rolldownOptions: {
      input: {
        headless: 'src/headless/index.ts',
        cli: 'src/server/cli.ts',
        sqliteWorker: 'src/server/sqliteWorker.ts',
      },
      output: {
        ...output,
        chunkFileNames: 'node/[name].js',
        banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
}

const MODES: Record<string, () => UserConfig> = {
  library: () => library,
  node: () => node,
  single: () => single(output),
}

export default defineConfig(({ mode }) => mergeConfig(shared, MODES[mode]?.() ?? site(output)))

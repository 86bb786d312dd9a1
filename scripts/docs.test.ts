import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const read = (path) => readFileSync(path, 'utf8')
const proseOf = (path) => read(path).replace(/```.*?```/gs, '')
const DOCS = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')
const anchorsOf = (path) => Array.from(proseOf(path).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading))

test('every link in the docs leads to a file and a heading', () => {
  const broken = []
  for (const page of ['README.md', 'CHANGELOG.md', ...DOCS])
    for (const [link, path, anchor] of proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page
      if (!existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))) broken.push(`${page} ${link}`)
    }
  expect(broken).toEqual([])
})

test('the README lists every page', () => {
  expect(DOCS.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
})

test.each(['index', 'scene', 'headless/index'])('the docs name every value that src/%s exports', (entry) => {
  const documented = new Set(DOCS.flatMap((page) => read(page).match(/\w+/g)))
  const names = [...read(`src/${entry}.ts`).matchAll(/^export \{([^}]*)\}/gm)]
    .flatMap(([, list]) => list.split(','))
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith('type '))
  expect(names.length).toBeGreaterThan(0)
  expect(names.filter((name) => !documented.has(name))).toEqual([])
})

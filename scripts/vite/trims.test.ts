import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build, transformWithOxc } from 'vite'
import { describe, expect, it, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { shortenPrivateNames } from './privateNames'
import { assume, dropCases, dropKeys, dropMethods, hollow, keepKeys, replace } from './trim/edits'
import { renameProperties, shortNamesFor } from './trim/libraryNames'
import { installed, patch } from './trim/patch'
import { withoutUnusedMethods } from './trim/unusedMethods'

const run = (code, result) => new Function(`${code}\nreturn ${result}`)()

describe('an edit', () => {
  const code = 'var on = true, table = { a: 1, b: 2 }\nfunction f(x) {\n  return on ? x.on : 0\n}\non = true'

  it('changes what it names, and leaves every line in its place', () => {
    const results = [
      [hollow(['f'], 'return 7'), 'f()', 7],
      [keepKeys('table', new Set(['b'])), 'table', { b: 2 }],
      [dropKeys(['a']), 'table', { b: 2 }],
      [assume({ on: '!1' }), 'f({ on: 5 })', 0],
      [assume({ on: '!0' }), 'f({ on: 5 })', 5],
      [replace('x.on', '3'), 'f()', 3],
    ]
    for (const [edit, expression, expected] of results) {
      expect(run(edit(code), expression)).toEqual(expected)
      expect(edit(code).split('\n')).toHaveLength(5)
    }
  })

  it('takes the way into a case, but leaves its variables and what other cases fall into', () => {
    const code = `'use strict'; function f(x) { var r = ''
      switch (x) { case 1: var v = 'a'; return v; case 2: r += v = 'b'; case 3: r += 'c'; break; default: r = '?' }
      return r }`
    const trimmed = dropCases(/^x$/, (label) => label !== 2)(code)
    expect(run(trimmed, '[1, 2, 3].map(f)')).toEqual(['?', 'bc', '?'])
  })

  it('throws if that is gone, or has a namesake', () => {
    for (const edit of [dropKeys(['c']), dropMethods(['f']), dropCases(/x/, () => true)])
      expect(() => edit(code)).toThrow(/no longer has/)
    for (const edit of [hollow(['g']), keepKeys('table', new Set(['c'])), assume({ off: '0' }), replace('x.off', '')])
      expect(() => edit(code)).toThrow(/no longer has/)
    expect(() => assume({ on: '0' })(`${code}\nconst g = (on) => on`)).toThrow(/exactly one variable on/)
  })
})

describe('a patch', () => {
  function buildWith(changes) {
    const root = mkdtempSync(join(tmpdir(), 'blockwild-'))
    onTestFinished(() => rmSync(root, { recursive: true }))
    writeFileSync(join(root, 'main.js'), `export * from ${JSON.stringify(installed('idb/build/index.js'))}`)
    const plugin = patch({ library: 'idb', version: manifest.dependencies.idb, edits: [], ...changes })
    const lib = { entry: 'main.js', formats: ['es'], fileName: 'out' }
    return build({ root, configFile: false, logLevel: 'silent', plugins: [plugin], build: { lib, write: false } })
  }

  it('edits its library', async () => {
    const [{ output }] = await buildWith({ edits: [[/index\.js/, hollow(['deleteDB'], 'return "hollow"')]] })
    expect(output[0].code).toContain('hollow')
  })

  it.each([
    ['the version is another', { version: '0.0.1' }, /made for 0\.0\.1/],
    ['a file is gone', { edits: [[/gone\.js/]] }, /no file like/],
    ['an edit misses', { edits: [[/index\.js/, hollow(['gone'])]] }, /no longer has a function gone/],
    ['the game uses what it takes away', { unsupported: /\bopenDB\b/ }, /now uses openDB/],
  ])('fails the build if %s', (_, changes, message) => expect(buildWith(changes)).rejects.toThrow(message))
})

it('a library keeps the methods that are called, directly or not, and no others', () => {
  const library =
    'class A { constructor() { this.e = function () {} } a() { this.b() } b() {} c() { this.d() } d() {} }'
  const trimmed = withoutUnusedMethods([library], ['new A().a()']).get(library)
  expect(run(trimmed, '[..."abcde"].filter((name) => name in new A())')).toEqual(['a', 'b'])
})

describe('private members', () => {
  async function shorten(typescript) {
    const { code } = await transformWithOxc(typescript, 'a.ts')
    return shortenPrivateNames(code, typescript, 'a.ts')
  }

  it('get short names, and work as before', async () => {
    const code = await shorten(`class A {
      private count = 1
      shown = 10
      private constructor(private readonly step = 2) {}
      private get twice() { return this.count * 2 }
      private grow() { const { step, count: before } = this; this.count = before + step }
      run() { [0].forEach(() => this.grow()); return this.twice + this.shown }
    }`)
    expect(code).not.toMatch(/count|twice|grow|\.step/)
    expect(run(code, '[new A().run(), new A().shown]')).toEqual([16, 10])
  })

  it.each([
    ['another object is asked for it', 'get(other = new A()) { return other.secret }'],
    ['another object is taken apart', 'get({ secret } = new A()) { return secret }'],
    ['`this` is another object', 'get() { return { secret: 1, get() { return this.secret } }.get() }'],
    ['it is named in text', 'get(me = this) { return me["secret"] }'],
    ['the object is copied', 'get() { return Object.values({ ...this })[0] }'],
  ])('keep their names if %s', async (_, method) => {
    expect(run(await shorten(`class A { private secret = 1; ${method} }`), '[new A().get(), new A().secret]')).toEqual([
      1, 1,
    ])
  })
})

it('only the properties that a library keeps to itself are renamed, alike in every chunk', () => {
  const library = `const inState = 1, node = { inState, inText: 2, inOurs: 3, plain: 4, ee: 5 }
    const sum = node.inState + node.inText + node['inText'] + node.inOurs + node.plain + node.ee`
  const names = shortNamesFor([library], ['node.inOurs'])
  expect(Object.keys(names)).toEqual(['inState'])
  const renamed = [library, 'const { inState: found } = node'].map((code) => renameProperties(code, names)).join('')
  expect(run(renamed, '[sum, found, node.inState, node.inOurs]')).toEqual([17, 1, undefined, 3])
})

import { readdirSync, readFileSync } from 'node:fs'
import { minifySync, Visitor, type Plugin } from 'vite'
import { parse } from './edits.ts'
import { codeOf } from './modules.ts'
import { installed } from './patch.ts'
import { shortNames, wordsOf } from './words.ts'

/** Their objects are neither saved nor sent, and reach no plugin. */
const LIBRARIES = /\/node_modules\/(three|postprocessing|react(-dom)?|scheduler|its-fine|@react-three\/\w+|msgpackr)\//
/** Plain words and names of classes may be put together at run time, and the rest belong to some browser. */
const IS_INTERNAL = /^(?!(webkit|moz|ms)[A-Z]|__[A-Z]|.*(EXT|WEBGL|OES|OVR)$)(_\w|[a-z]+[A-Z])/

function textsOf(code: string) {
  const texts: string[] = []
  new Visitor({
    Literal: ({ raw }) => void texts.push(raw!.replace(/\\./g, ' ')),
    TemplateElement: ({ value }) => void texts.push(value.cooked ?? ''),
  }).visit(parse(code))
  return texts
}

/** All that TypeScript knows of the language and of browsers. */
const readPlatform = () =>
  readdirSync(installed('typescript/lib'))
    .filter((file) => /^lib\..*\.d\.ts$/.test(file))
    .map((file) => readFileSync(installed(`typescript/lib/${file}`), 'utf8'))

/** A short name for each property that only these libraries mention, and never in a text. */
export function shortNamesFor(libraryModules: readonly string[], otherTexts: readonly string[]) {
  const kept = new Set([...otherTexts, ...libraryModules.flatMap(textsOf)].flatMap(wordsOf))
  const code = libraryModules.join('\n')
  const read = Array.from(code.matchAll(/\.([\w$]+)/g), ([, name]) => name)
  const internal = read.filter((name) => IS_INTERNAL.test(name) && !kept.has(name))
  const keys = code.match(/[\w$]+(?=:)/g) ?? []
  return Object.fromEntries(shortNames(internal, new Set([...kept, ...read, ...keys])))
}

export function renameProperties(code: string, cache: Record<string, string>) {
  const mangleProps = { include: new RegExp(`^(${Object.keys(cache).join('|').replaceAll('$', '\\$')})$`), cache }
  const codegen = { removeWhitespace: false }
  return minifySync('chunk.js', code, { module: true, compress: false, mangle: false, mangleProps, codegen }).code
}

/** A minifier leaves all properties alone, since it sees one chunk at a time. */
export function libraryNames(): Plugin {
  let names: Record<string, string> | undefined
  return {
    name: 'blockwild:trim:library-names',
    apply: 'build',
    renderStart: () => (names = undefined),
    renderChunk(code, _, __, { chunks }) {
      const { theirs, others } = codeOf(Object.values(chunks), LIBRARIES)
      names ??= shortNamesFor(theirs, [...others, ...readPlatform()])
      return { code: renameProperties(code, names), map: null }
    },
  }
}

import { readFileSync } from 'node:fs'
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite'
import { overwrite, parse, textOf, type Span } from './trim/edits.ts'

/** A class that does one of these may reach its members by their names as text. */
const REFLECTS = /\bthis\[|\.\.\.this\b(?![.?])|\b(Object|Reflect|JSON)\.\w+\(\s*this[,)]|\bin this\b(?!\.)/

/** No member in the source is named like this, so a subclass cannot clash with it. */
const shortName = (index: number) => `$${index === 0 ? '' : index.toString(36)}`

const nameOf = (node: ESTree.Node): string | undefined =>
  node.type === 'AssignmentPattern' ? nameOf(node.left) : node.type === 'Identifier' ? node.name : undefined

/** By class, the members that only its own body may touch. Subclasses are left out, as they share their objects. */
function privateMembers(typescript: string, file: string) {
  const classes = new Map<string, Set<string | undefined>>()
  new Visitor({
    ClassDeclaration(node) {
      if (!node.id || node.superClass || REFLECTS.test(textOf(typescript, node))) return
      const names = new Set<string | undefined>()
      for (const member of node.body.body) {
        if ('accessibility' in member && member.accessibility === 'private' && 'key' in member)
          names.add(nameOf(member.key))
        if (member.type === 'MethodDefinition')
          for (const parameter of member.value.params)
            if (parameter.type === 'TSParameterProperty' && parameter.accessibility === 'private')
              names.add(nameOf(parameter.parameter))
      }
      names.delete('constructor')
      classes.set(node.id.name, names)
    },
  }).visit(parseSync(file, typescript).program)
  return classes
}

/** Where a class names its members. A name is `doubtful` if it is also taken from anything but the class's `this`. */
function usesIn(owner: ESTree.Class, code: string) {
  const uses = new Map<string, { span: Span; suffix: string }[]>()
  const doubtful = new Set<string>()
  const methods = new Set(owner.body.body.map((member) => 'value' in member && member.value))
  const fromThis = new Set<ESTree.Node>()
  let otherScopes = 0
  const scope = (step: number) => (node: ESTree.Function | ESTree.Class) =>
    void (node === owner || methods.has(node) || (otherScopes += step))
  const note = (key: ESTree.Node, isOwn: boolean, isShorthand = false) => {
    const name = textOf(code, key)
    if (!isOwn || otherScopes > 0) doubtful.add(name)
    else uses.set(name, [...(uses.get(name) ?? []), { span: key, suffix: isShorthand ? `:${name}` : '' }])
  }
  const member = (node: { key: ESTree.Node; computed: boolean; static: boolean }) =>
    void (node.computed || note(node.key, !node.static))
  const scopes = ['FunctionExpression', 'FunctionDeclaration', 'ClassExpression', 'ClassDeclaration']
  new Visitor({
    ...Object.fromEntries(scopes.map((type) => [type, scope(1)])),
    ...Object.fromEntries(scopes.map((type) => [`${type}:exit`, scope(-1)])),
    MethodDefinition: member,
    PropertyDefinition: member,
    MemberExpression: (node) => void (node.computed || note(node.property, node.object.type === 'ThisExpression')),
    Literal: ({ value }) => void doubtful.add(String(value)),
    VariableDeclarator: ({ id, init }) => void (init?.type === 'ThisExpression' && fromThis.add(id)),
    ObjectPattern(pattern) {
      for (const entry of pattern.properties)
        if (entry.type === 'Property' && !entry.computed) note(entry.key, fromThis.has(pattern), entry.shorthand)
    },
  }).visit({ body: [owner], type: 'Program' } as ESTree.Program)
  return [...uses].filter(([name]) => !doubtful.has(name))
}

/** Gives the private members in `code` short names. Only its `typescript` still says which they are. */
export function shortenPrivateNames(code: string, typescript: string, file: string) {
  const classes = privateMembers(typescript, file)
  const changes: [Span, string][] = []
  new Visitor({
    ClassDeclaration(node) {
      usesIn(node, code)
        .filter(([name]) => classes.get(node.id?.name ?? '')?.has(name))
        .sort(([, a], [, b]) => b.length - a.length)
        .forEach(([, uses], index) =>
          uses.forEach(({ span, suffix }) => changes.push([span, shortName(index) + suffix])),
        )
    },
  }).visit(parse(code))
  return overwrite(code, changes)
}

/** A minifier cannot know that nothing else uses a member, but TypeScript has made sure of it. */
export const privateNames = (): Plugin => ({
  name: 'blockwild:private-names',
  apply: 'build',
  enforce: 'post',
  transform: {
    filter: { id: { include: /\/src\/.*\.ts$/, exclude: /node_modules|\0/ }, code: /\bclass \w/ },
    handler: (code, id) => ({ code: shortenPrivateNames(code, readFileSync(id, 'utf8'), id), map: null }),
  },
})

import { Visitor, type Plugin } from 'vite'
import { overwrite, parse, textOf, type Span } from './edits.ts'
import { codeOf } from './modules.ts'
import { wordsOf } from './words.ts'

/** These never make up a method's name at run time, and only our own code gets hold of their objects. */
const LIBRARIES = /\/node_modules\/(three|postprocessing|colyseus\.js)\//
/** Other code has these names too, but nothing saves, loads or picks objects of three.js. */
const NEVER_CALLED = new Set(['toJSON', 'fromJSON', 'raycast'])

interface Method extends Span {
  name: string
  module: string
  code: string
}

function methodsOf(module: string) {
  const methods: Method[] = []
  const add = (span: Span, key: Span) => {
    const { start, end } = span
    if (start >= (methods.at(-1)?.end ?? 0))
      methods.push({ start, end, module, name: textOf(module, key), code: textOf(module, span) })
  }
  new Visitor({
    MethodDefinition: (node) => void (node.kind !== 'constructor' && !node.computed && add(node, node.key)),
    // `this.name = function`, in a constructor.
    ExpressionStatement(node) {
      if (node.expression.type !== 'AssignmentExpression') return
      const { left, right } = node.expression
      const isOwn = left.type === 'MemberExpression' && !left.computed && left.object.type === 'ThisExpression'
      if (isOwn && right.type === 'FunctionExpression') add(node, left.property)
    },
  }).visit(parse(module))
  return methods
}

const removing = (methods: readonly Method[]) => methods.map((method) => [method, ''] as const)

/** Gives each library module's code without the methods whose names no code that can run ever mentions. */
export function withoutUnusedMethods(libraryModules: readonly string[], otherModules: readonly string[]) {
  const mentioned = new Set<string>()
  const read = (code: string) => wordsOf(code).forEach((word) => mentioned.add(word))
  const unused = new Set<Method>()
  otherModules.forEach(read)
  for (const module of libraryModules) {
    const methods = methodsOf(module)
    read(overwrite(module, removing(methods)))
    for (const method of methods) unused.add(method)
  }
  for (let before = Infinity; unused.size < before;) {
    before = unused.size
    for (const method of unused)
      if (mentioned.has(method.name) && !NEVER_CALLED.has(method.name) && unused.delete(method)) read(method.code)
  }
  const byModule = (module: string) => [...unused].filter((method) => method.module === module)
  return new Map(libraryModules.map((module) => [module, overwrite(module, removing(byModule(module)))]))
}

/** A bundler drops whole classes only. */
export function unusedMethods(): Plugin {
  let trimmed: Map<string, string> | undefined
  return {
    name: 'blockwild:trim:unused-methods',
    apply: 'build',
    renderStart: () => (trimmed = undefined),
    renderChunk(code, chunk, _, { chunks }) {
      const { theirs, others } = codeOf(Object.values(chunks), LIBRARIES)
      trimmed ??= withoutUnusedMethods(theirs, others)
      for (const module of codeOf([chunk], LIBRARIES).theirs) {
        if (!code.includes(module)) this.error(`${chunk.name} does not hold its modules as the bundler lists them.`)
        code = code.replace(module, () => trimmed!.get(module)!)
      }
      return { code, map: null }
    },
  }
}

import { expect, test } from 'vitest'
import { createContent } from '../../features/content'
import { ADVICE, columnHasher, frozenLines, hashOfPlans } from '../../testing/frozen'
import { Generator } from '../../world/generation/Generator'

test('generator 1 makes what it made in the first release', () => {
  const content = createContent()
  const hashOfBlocks = columnHasher(content, frozenLines('names-1.txt'))
  const generators = {}
  const lines = frozenLines('terrain-1.txt')
  const now = lines.map((line) => {
    const [terrain, dimension, cx, cz, , , shows, ...words] = line.split(' ')
    const [seed, column] = [words.join(' '), { cx: +cx, cz: +cz }]
    const recipe = { seed, terrain, dimension, generator: 1 }
    const generator = (generators[JSON.stringify(recipe)] ??= new Generator(content, recipe))
    const hashes = [hashOfBlocks(generator.sections(column)), hashOfPlans(generator, column)]
    return [terrain, dimension, cx, cz, ...hashes, shows, seed].join(' ')
  })
  expect(now, ADVICE.terrain).toEqual(lines)
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from './generation/random'
import { Section } from './Section'

test('a section holds what a plain array holds, through every width of palette', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(1, 2, 3, 5, 17, 300, 2000), (seed, kinds) => {
      const random = new Random(seed)
      const plain = new Uint16Array(32 ** 3).fill(7)
      const section = Section.uniform(7)
      for (let edit = 0; edit < 3000; edit++) {
        const [cell, state] = [random.int(0, plain.length - 1), 65535 - random.int(0, kinds - 1)]
        plain[cell] = state
        section.set(cell, state)
      }
      for (const copy of [section, section.clone(), section.compacted(), Section.fromStates(plain)])
        expect(Buffer.compare(new Uint8Array(copy.toStates().buffer), new Uint8Array(plain.buffer))).toBe(0)
    }),
    { numRuns: 30 },
  )
})

test('a section that is all one block again packs to a single value', () => {
  const section = Section.uniform(1)
  section.set(5, 2)
  section.set(5, 1)
  expect(section.compacted()).toEqual(Section.uniform(1))
})

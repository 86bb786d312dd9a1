import { expect, test } from 'vitest'
import { Monkey } from '../testing/monkey/Monkey'

test('a monkey plays two players without a fault', async () => {
  const monkey = new Monkey(process.env.SEED ?? 'short')
  await monkey.play(800)

  const { deeds, reached, checks } = monkey.tally
  const effective = Object.keys(deeds).filter((name) => deeds[name].effective > 0)
  expect(effective.length, monkey.report).toBeGreaterThan(35)
  expect(effective).toEqual(expect.arrayContaining(['drop', 'reopen', 'save', 'crash', 'place']))
  expect(reached.dimensions.size).toBeGreaterThan(1)
  expect(Object.keys(checks).sort()).toEqual(['light', 'reopenings', 'replicas', 'stacks'])
})

import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { LATER_BEHAVIOUR } from '../features/behaviour'
import { LATER_CONTENT } from '../features/content'
import { chatOf, pluginOf, RUBY } from '../testing/plugins'
import { openWorld } from '../testing/worlds'

const MOTHS = pluginOf((api) =>
  api.entity({
    name: 'moth',
    build: { width: 0.5, height: 0.5, stepHeight: 0 },
    components: { wings: api.schema.count },
    create: () => ({ wings: 4 }),
    describe: ({ wings }) => ({ wings }),
  }),
)

/** Makes the game a later version, which has rubies and moths of its own. */
function update() {
  const names = ['ruby', 'ruby_ore', 'ruby_lamp', 'moth']
  const content = (api) => {
    api.item({ name: 'ruby', maxStack: 1 })
    api.block({ name: 'ruby_ore', properties: { lit: ['false', 'true'] } })
    api.block({ name: 'ruby_lamp' })
  }
  const behaviour = (api) => {
    const build = { width: 1, height: 1, stepHeight: 0 }
    api.entity({ name: 'moth', build, components: { wings: v.string() } })
  }
  LATER_CONTENT.push({ names, feature: content })
  LATER_BEHAVIOUR.push({ names, feature: behaviour })
  onTestFinished(() => [LATER_CONTENT, LATER_BEHAVIOUR].forEach((list) => list.pop()))
}

test('a plugin keeps the names that a later version adds too, and its world is as it was', async () => {
  const first = await openWorld({ terrain: 'flat', plugins: [RUBY] })
  await first.world.setBlock(0, 4, -2, 'ruby_ore')
  await first.command('/give ruby 40')
  const from = await first.exportWorld()
  update()

  const game = await openWorld({ from, plugins: [RUBY] })
  const chat = chatOf(game)
  await game.command('/give ruby 2')
  await game.tick()
  expect([game.world.getBlock(0, 4, -2), game.player.inventory[0].count]).toEqual(['ruby_ore', 42])
  expect(chat).toEqual([expect.stringContaining('The plugin ruby.js adds "ruby"')])
  await expect(game.command('/give ruby_lamp')).rejects.toThrow('Unknown item')

  const without = await openWorld({ from })
  await without.command('/give ruby_lamp')
  expect(without.world.getBlock(0, 4, -2)).toBe('ruby_ore[lit=false]')
})

test("a missing plugin's entities wait for it, though the game has a type of their name by then", async () => {
  const first = await openWorld({ terrain: 'flat', plugins: [MOTHS] })
  await first.command('/summon moth 2 4 2')
  const from = await first.exportWorld()
  update()

  const without = await openWorld({ from })
  await without.command('/summon pig 3 4 3')
  const again = await openWorld({ from: await without.exportWorld(), plugins: [MOTHS] })
  await again.tick()
  expect(again.world.entities().find(({ type }) => type === 'moth').data).toEqual({ wings: 4 })
})

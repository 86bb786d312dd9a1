import fc from 'fast-check'
import { pack, unpack } from 'msgpackr'
import { describe, expect, test } from 'vitest'
import { createContent } from '../features/content'
import { createWorld } from '../headless'
import { createRig } from '../testing/rig'
import { blocksIn, flatWorld, hold, openWorld } from '../testing/worlds'
import { readWorldFile, writeWorldFile } from './worldFile'
import { MemoryStore, readRecords } from './WorldStore'

const { blocks } = createContent()

test('saving and then loading is the identity', async () => {
  const edit = fc.tuple(
    fc.integer({ min: -6, max: 5 }),
    fc.integer({ min: 26, max: 37 }),
    fc.integer({ min: -6, max: 5 }),
    // An open lid or an occupied bed is not meant to outlast a reload.
    fc.nat(blocks.firstUnknown - 1).map((state) => blocks.asSaved(state)),
  )
  const describeGame = (game) => {
    const { position, yaw, pitch, mode, flying, inventory, selectedSlot } = game.player
    return [
      blocksIn(game, [-7, 25, -7], [6, 38, 6]),
      game.world.seed,
      game.world.time,
      { position, yaw, pitch, mode, flying, inventory, selectedSlot },
    ]
  }
  await fc.assert(
    fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 300, size: 'max' }),
      fc.constantFrom('flat', 'default'),
      async (edits, terrain) => {
        const game = await openWorld({ seed: `${edits.length}`, terrain, mode: 'creative' })
        await game.command('/tp 3 200 3')
        await game.command(`/give glass ${edits.length}`)
        game.player.setFlying(true)
        game.player.selectSlot(4)
        game.player.setLook(2, -1)
        await hold(game, { forward: true }, 3)
        await Promise.all(edits.map(([x, y, z, state]) => game.world.setBlock(x, y, z, blocks.format(state))))
        expect(describeGame(await openWorld({ from: await game.exportWorld() }))).toEqual(describeGame(game))
      },
    ),
    { numRuns: 8 },
  )
})

test('a fresh world is tiny, however far it has been explored', async () => {
  const game = await openWorld({ mode: 'spectator' })
  await hold(game, { forward: true, sprint: true }, 200)
  expect((await game.exportWorld()).length).toBeLessThan(2000)
})

test('a creature that has gone leaves no record behind', async () => {
  const store = new MemoryStore()
  const rig = await createRig({ store })
  const client = await rig.join('player')
  const recordsAfter = async (text) => {
    await client.request({ type: 'command', text })
    await rig.tick(30)
    await rig.simulation.saver.save()
    return store.keys('terrain/')
  }
  expect(await recordsAfter('/summon enderman 16 4 16')).toHaveLength(1)
  for (const entity of rig.simulation.life.entities.all()) rig.simulation.life.entities.remove(entity)
  expect(await recordsAfter('/seed')).toEqual([])
})

test('blocks that nothing defines outlive a load, an edit beside them and a save', async () => {
  const plugins = [
    'data:text/javascript,export default (api) => api.block({ name: "ruby", properties: { cut: ["no", "yes"] } })',
  ]
  const first = await openWorld({ terrain: 'flat', plugins })
  await first.world.setBlock(1, 5, 1, 'ruby[cut=yes]')
  await first.command('/give ruby 3')
  const without = await openWorld({ from: await first.exportWorld() })
  expect(without.world.getBlock(1, 5, 1)).toBe('unknown')
  await without.world.setBlock(2, 5, 1, 'stone')
  const again = await openWorld({ from: await without.exportWorld(), plugins })
  expect([...blocksIn(again, [1, 5, 1], [2, 5, 1]), again.player.inventory[0]]).toEqual([
    'ruby[cut=yes]',
    'stone',
    { item: 'ruby', count: 3 },
  ])
})

describe('a file is refused with the reason', () => {
  const exported = async () => (await flatWorld('creative', '/fill 0 9 0 3 9 3 bricks')).exportWorld()

  async function withRecord(prefix, change) {
    const { name, records } = await readWorldFile(await exported())
    return writeWorldFile({
      name,
      records: records.map(([key, bytes]) => [key, key.startsWith(prefix) ? pack(change(unpack(bytes))) : bytes]),
    })
  }

  test.each([
    ['empty', () => new Uint8Array(), 'empty'],
    ['foreign', () => new TextEncoder().encode('{"hello": "world"}'), 'not a Blockwild world'],
    ['zipped', () => Uint8Array.of(0x50, 0x4b, 3, 4), 'unpack that'],
    ['of a newer format', async () => (await exported()).with(9, 2), 'newer version'],
    ['of a newer generator', () => withRecord('level', (level) => ({ ...level, generator: 99 })), 'newer version'],
    ['with a broken player', () => withRecord('player', () => 5), 'a player cannot be read'],
    [
      'with a broken section',
      () => withRecord('terrain', (section) => ({ ...section, palette: ['air', 'dirt', 'stone'] })),
      'terrain cannot be read',
    ],
  ])('if it is %s', async (_, file, reason) => {
    await expect(createWorld({ from: await file() })).rejects.toThrow(reason)
  })

  test('if it is cut off or has a byte changed, anywhere', async () => {
    const file = await exported()
    for (let at = 1; at < file.length; at += 7) {
      await expect(readWorldFile(file.subarray(0, at))).rejects.toThrow('cut off or damaged')
      // The first bytes of gzip hold a date and the like.
      if (at > 20) await expect(readWorldFile(file.with(at, file[at] ^ 0xff))).rejects.toThrow('cut off or damaged')
    }
  })
})

test('when storage fails, the last save stays, the player is told, and export and a later save lose nothing', async () => {
  const store = new MemoryStore()
  const rig = await createRig({ store })
  const client = await rig.join('player')
  const { saver } = rig.simulation
  await saver.save()
  const lastSave = await readRecords(store)

  store.commit = () => Promise.reject(new Error('The disk is full.'))
  await client.request({ type: 'command', text: '/fill 900 9 0 900 9 0 bricks' })
  await expect(saver.save()).rejects.toThrow('full')
  await rig.tick(200)
  expect(client.saveStatus).toMatchObject({ hasUnsavedChanges: true, error: 'The disk is full.' })
  expect(await readRecords(store)).toEqual(lastSave)
  const rescued = await rig.simulation.exportWorld('rescued')

  delete store.commit
  await saver.save()
  await rig.tick()
  expect(client.saveStatus).toMatchObject({ hasUnsavedChanges: false, error: null })
  for (const from of [rescued, await writeWorldFile({ name: 'saved', records: await readRecords(store) })]) {
    const game = await openWorld({ from })
    await game.command('/tp 900 4 0')
    expect(game.world.getBlock(900, 9, 0)).toBe('bricks')
  }
})

test('a damaged section is reported, and never replaced by fresh terrain', async () => {
  const { records } = await readWorldFile(await (await flatWorld('creative', '/fill 0 9 0 0 9 0 bricks')).exportWorld())
  const damaged = records.map(([key, bytes]) => [key, key.startsWith('terrain') ? bytes.subarray(0, 20) : bytes])
  const store = new MemoryStore(damaged)
  await expect((await createRig({ store })).join('player')).rejects.toThrow('The save is damaged')
  expect(await readRecords(store)).toEqual(damaged)
})

import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { BLOCK_MARKS } from '../../sim/marks'
import { MemoryStore } from '../../storage/WorldStore'
import { moderatedRig } from '../../testing/moderated'
import { createRig } from '../../testing/rig'
import { UP } from '../../world/faces'
import { EDIT_MARK, SWITCH_LIGHT } from '../../world/marks'
import { SLOTS } from '../../world/player/inventory'
import { WRITE_SIGN } from '../../world/writing'
import { EditLog } from './EditLog'
import { PAGE_EDITS } from './Page'

/** Two builders at 0 4 0. Alice is an operator. */
async function twoBuilders() {
  const world = await moderatedRig()
  const [alice, bob] = [await world.join('Alice'), await world.join('Bob')].map((client) => {
    const act = (action) => world.simulation.act(client.real, action)
    return Object.assign(client, {
      do: act,
      dig: (x, y, z) => act({ type: 'dig', block: { x, y, z } }),
      use(item, x, y, z, face = UP) {
        act({ type: 'setSlot', slot: 0, stack: item && { item, count: 1 } })
        act({ type: 'use', hit: { block: { x, y, z }, face, point: { x: 0.5, y: 1, z: 0.5 } }, yaw: 0, pitch: 0 })
      },
    })
  })
  for (const line of ['tp @a 0 4 0', 'op Alice']) await world.run(line)
  return { world, alice, bob }
}

/** Those above the ground, whose grass comes and goes by itself. */
function blocksOf({ blockAt }) {
  const blocks = {}
  for (let y = 4; y < 12; y++)
    for (let z = -12; z <= 12; z++) for (let x = -12; x <= 12; x++) blocks[`${x} ${y} ${z}`] = blockAt(x, y, z)
  return blocks
}

test('a host sees who changed a block, bans them, and undoes only their edits, after a restart too', async () => {
  const { world, alice, bob } = await twoBuilders()
  alice.use('bricks', 2, 3, 0)
  bob.dig(2, 4, 0)
  bob.use('cobblestone', 2, 3, 0)
  bob.dig(-2, 3, 0)
  alice.use('glass', -2, 2, 0)
  Object.assign(alice.real, { yaw: -Math.PI / 2, pitch: -0.5 })
  expect((await alice.command('/who')).replace(/\d+ seconds? ago: /g, '')).toBe(
    'At 2 4 0:\nBob placed cobblestone\nBob removed bricks\nAlice placed bricks',
  )
  await alice.command('/ban Bob')
  await world.close()

  const again = await moderatedRig({ stores: world.stores })
  expect(await again.run('rollback bob')).toBe('Rolled back 1 block of Bob, and left 1 that others have changed since')
  expect([again.blockAt(2, 4, 0), again.blockAt(-2, 3, 0)]).toEqual(['bricks', 'glass'])
  const third = await moderatedRig({ stores: world.stores })
  expect(await third.run('who 2 4 0')).toMatch('Bob removed bricks (rolled back)')
  expect(await third.run('rollback Bob')).toMatch('Rolled back 0 blocks')
  expect(await third.run('who 9 9 9')).toMatch('no change')
  await expect(third.run('rollback Nobody')).rejects.toThrow('has played here')
  await expect(third.run('rollback Bob 5')).rejects.toThrow('a time such as')
})

test('a rollback with a time leaves what is older', async () => {
  const { world, bob } = await twoBuilders()
  bob.use('bricks', 2, 3, 0)
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000)
  bob.dig(2, 4, 0)
  bob.use('glass', -2, 3, 0)
  await world.run('rollback Bob 30m')
  now.mockRestore()
  expect([world.blockAt(2, 4, 0), world.blockAt(-2, 4, 0)]).toEqual(['bricks', 'air'])
})

test('floods, fires, fallen sand and whatever lost its support are undone with their cause', async () => {
  const { world, alice, bob } = await twoBuilders()
  const scene = [
    'fill 3 4 -2 5 6 2 white_wool',
    'setblock -2 4 2 stone',
    'fill -2 5 2 -2 7 2 sand',
    'setblock 0 4 3 stone',
    'setblock 0 5 3 torch',
  ]
  for (const line of [...scene, 'fill -1 4 -12 -1 4 1 stone', 'fill -12 4 1 -1 4 1 stone']) await alice.command(line)
  await world.simulation.loadActiveColumns()
  const before = blocksOf(world)
  bob.use('flint_and_steel', 2, 3, 0)
  bob.use('water_bucket', -3, 3, -1)
  bob.dig(-2, 4, 2)
  bob.dig(0, 4, 3)
  for (let i = 0; i < 900; i++) world.simulation.tick()
  const after = blocksOf(world)
  expect([after['-6 4 -1'], after['-2 4 2'], after['0 5 3']]).toEqual(['water', 'sand', 'air'])
  expect(Object.keys(before).filter((at) => before[at] === 'white_wool' && after[at] !== 'white_wool')).not.toEqual([])
  expect(await world.run('who -6 4 -1')).toMatch('air became water, following from what Bob did')

  await world.run('rollback Bob')
  for (let i = 0; i < 60; i++) world.simulation.tick()
  expect(blocksOf(world)).toEqual(before)
})

test('a rollback takes marks off, and puts back those of a block that was dug', async () => {
  const { world, alice, bob } = await twoBuilders()
  const intend = (player, name, value) => player.do({ type: 'intent', name, value })
  intend(alice, EDIT_MARK, '2 3 0 up north')
  intend(alice, WRITE_SIGN, 'Mine')
  bob.dig(2, 3, 0)
  intend(bob, SWITCH_LIGHT, '-2 3 0 up north')
  expect(await world.run('who -2 3 0')).toMatch('Bob marked grass_block')
  await world.close()

  const again = await moderatedRig({ stores: world.stores })
  await again.run('rollback Bob')
  const marksAt = (x) => again.simulation.realm('overworld').life.blockEntities.get(BLOCK_MARKS, { x, y: 3, z: 0 })
  expect([marksAt(2).texts[0].lines[0], marksAt(-2).isLight]).toEqual(['Mine', false])
})

test('signs get their words back, and containers come back empty', async () => {
  const { world, alice, bob } = await twoBuilders()
  const write = (player, value) => player.do({ type: 'intent', name: WRITE_SIGN, value })
  for (const z of [2, -2]) {
    alice.use('oak_sign', 0, 3, z)
    write(alice, 'Home')
  }
  for (const [player, x] of [
    [alice, 2],
    [bob, -2],
  ]) {
    player.use('chest', x, 3, 0)
    player.use('diamond', x, 4, 0)
    player.do({ type: 'swapSlots', a: 0, b: SLOTS.container })
  }
  bob.use(null, 0, 4, 2)
  write(bob, 'Rude')
  bob.dig(0, 4, -2)
  bob.dig(2, 4, 0)
  expect(await world.run('who 0 4 2')).toMatch('Bob wrote on oak_sign')

  await world.run('rollback Bob')
  await world.tick()
  expect([2, -2].map((z) => alice.replica.blockDataAt({ x: 0, y: 4, z }).lines[0])).toEqual(['Home', 'Home'])
  alice.use(null, 2, 4, 0)
  const dropped = world.simulation.life.entities.all().filter(({ stack }) => stack?.item === 'diamond')
  expect([world.blockAt(-2, 4, 0), alice.real.screen.slots.filter(Boolean), dropped.length]).toEqual(['air', [], 2])
})

test('a large fill far away is undone while the world goes on, and a huge one says that it cannot be', async () => {
  const { world, alice } = await twoBuilders()
  await alice.command('/fill 1000 4 0 1063 13 63 stone')
  await world.close()
  const again = await moderatedRig({ stores: world.stores })
  let ticks = 0
  const timer = setInterval(() => ticks++)
  const [done, second] = await Promise.allSettled([again.run('rollback Alice'), again.run('rollback Bob')])
  clearInterval(timer)
  expect([done.value, second.reason.message]).toEqual([
    'Rolled back 40960 blocks of Alice',
    expect.stringContaining('still at work'),
  ])
  expect([ticks > 1, again.blockAt(1030, 9, 30)]).toEqual([true, 'air'])
  await alice.command('/fill 2000 4 0 2063 40 63 stone')
  expect(alice.heard.at(-1)).toMatch('too large for the edit log')
})

test('a full log drops its oldest edits, in memory and on disk', async () => {
  const [{ simulation }, store] = [await createRig(), new MemoryStore()]
  const log = await EditLog.open(simulation, store, 2)
  for (const y of [10, 11, 12, 11]) {
    await simulation.carryOut(null, {
      type: 'command',
      text: `fill 0 ${y} 0 31 ${y} 31 ${log.end > 3000 ? 'glass' : 'stone'}`,
    })
    await log.save()
  }
  for (const read of [log, await EditLog.open(simulation, store, 2)]) {
    const lengths = [10, 11, 12].map((y) => [...read.historyAt({ x: 5, y, z: 5 })].length)
    expect([lengths, read.start, read.end]).toEqual([[0, 1, 1], 2 * PAGE_EDITS, 4 * PAGE_EDITS])
  }
  expect(await store.keys('')).toHaveLength(2)
})

const NAMES = ['Alice', 'Bob', 'Carol']
const who = fc.constantFrom(...NAMES)
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      who,
      from: fc.nat(5),
      length: fc.nat(2),
      block: fc.constantFrom('air', 'stone', 'glass', 'bricks'),
    }),
  },
  { weight: 2, arbitrary: fc.record({ undo: who }) },
  fc.constant({ restarts: true }),
)

test('in any order of edits, rollbacks and restarts, a block loses just the last run of edits by that player', async () => {
  let world = await moderatedRig()
  for (const name of NAMES) await world.run(`op ${(await world.join(name)).name}`)
  const histories = Array.from({ length: 8 }, () => [{ who: null, block: 'air' }])
  for (const { who, from, length, block, undo, restarts } of fc.sample(step, { seed: 24, numRuns: 250 })) {
    if (restarts) {
      await world.close()
      world = await moderatedRig({ stores: world.stores })
      await world.simulation.life.load({ x: 0, y: 9, z: 0 })
    } else if (undo) {
      await world.run(`rollback ${undo}`)
      for (const history of histories) while (history.at(-1).who === undo) history.pop()
    } else {
      const text = `fill ${from - 4} 9 0 ${from + length - 4} 9 0 ${block}`
      await world.simulation.carryOut({ name: who, position: { x: 0, y: 0, z: 0 } }, { type: 'command', text })
      for (const history of histories.slice(from, from + length + 1))
        if (history.at(-1).block !== block) history.push({ who, block })
    }
    expect(histories.map((_, i) => world.blockAt(i - 4, 9, 0))).toEqual(
      histories.map((history) => history.at(-1).block),
    )
  }
})

test('a rollback reaches into other dimensions, and undoes blasts and bulk edits', async () => {
  const { world, bob } = await twoBuilders()
  await world.run('op Bob')
  await world.simulation.loadActiveColumns()
  await world.run('fill 4 4 -2 6 6 2 oak_planks')
  const before = blocksOf(world)
  bob.use('tnt', 3, 3, 0)
  bob.use('flint_and_steel', 3, 4, 0)
  for (const line of ['/pos1 -9 4 -9', '/pos2 -7 6 -7', '/set bricks']) await bob.command(line)
  await world.tick(90)
  expect([world.blockAt(4, 4, 0), world.blockAt(-8, 5, -8)]).toEqual(['air', 'bricks'])
  await bob.command('/dimension nether')
  await world.tick(5)
  await bob.command('/setblock 0 200 0 gold_block')
  await world.run('rollback Bob')
  await world.tick(5)
  expect(blocksOf(world)).toEqual(before)
  expect([bob.dimension.name, bob.replica.getState(0, 200, 0)]).toEqual(['nether', 0])
})

import { expect, onTestFinished, test, vi } from 'vitest'
import { MemoryStore } from '../../storage/WorldStore'
import { moderatedRig } from '../../testing/moderated'
import { createRig } from '../../testing/rig'

const stranger = { secretHash: 'a stranger' }

function skipMinutes(minutes) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + minutes * 60_000)
  onTestFinished(() => now.mockRestore())
}

test('the first secret owns a name, also among two at once and after a crash, and no export has it', async () => {
  const world = await moderatedRig()
  const tries = await Promise.allSettled([world.join('Alice'), world.join('alice', stranger), world.join('AIice')])
  expect(tries.map((tried) => tried.reason?.message)).toEqual([
    undefined,
    expect.stringContaining('belongs to someone else'),
    expect.stringContaining('looks too much like Alice'),
  ])
  const exported = (await world.simulation.saver.snapshot()).map(([, bytes]) => bytes)
  expect(Buffer.concat(exported).includes('of alice')).toBe(false)

  const again = await moderatedRig({ stores: world.stores })
  await expect(again.join('ALICE', stranger)).rejects.toThrow('belongs to someone else')
  expect((await again.join('ALICE')).name).toBe('Alice')
  for (const name of ['Аlice', 'Ａlice', 'A1ice']) await expect(again.join(name)).rejects.toThrow('looks too much like')
  for (const name of ['Server', 'c0nsole', '_admin']) await expect(again.join(name)).rejects.toThrow('reserved')
  for (const name of ['', 'a b', '<b>', 'Bob\u3164', 'Bob\u202e'])
    await expect(again.join(name)).rejects.toThrow('no player name')
})

test('nobody enters whose account cannot be saved, and their name stays free', async () => {
  const world = await moderatedRig()
  vi.spyOn(world.stores.server, 'commit').mockRejectedValueOnce(new Error('The disk is full.'))
  await expect(world.join('Alice', stranger)).rejects.toThrow('disk is full')
  expect(world.simulation.players).toEqual([])
  await world.join('Alice')
})

test('a page that reconnects replaces its own connection, and not that of a newer page', async () => {
  const world = await moderatedRig()
  const join = (id, isReconnecting) => world.join('Alice', { stay: { id, isReconnecting } })
  const clients = [await join(1, false), await join(1, true), await join(2, false)]
  await expect(join(1, true)).rejects.toThrow('somewhere else')
  expect(clients.map(({ closeReason }) => closeReason === null)).toEqual([false, false, true])
})

test('coming back replaces the dead connection and keeps the inventory, also in a full world', async () => {
  const world = await moderatedRig({ maxPlayers: 2 })
  const bob = await world.join('Bob')
  const [first, late] = await Promise.allSettled([world.join('Alice'), world.join('Carol')])
  expect(late.reason.message).toBe('The world is full.')
  await world.run('give Alice diamond 5')
  first.value.act({ type: 'click', slot: 0, button: 'left' })
  await world.tick()

  await expect(world.join('Alice', stranger)).rejects.toThrow('someone else')
  expect(first.value.closeReason).toBe(null)
  const second = await world.join('Alice')
  expect(first.value.closeReason).toMatch('somewhere else')
  expect(second.player.inventory.filter(Boolean)).toEqual([{ item: 'diamond', count: 5 }])
  expect(bob.roster.all.map(({ name }) => name)).toEqual(['Bob', 'Alice'])
  second.disconnect()
  await world.tick()
  expect(bob.heard).toEqual([
    'Alice joined the world',
    'Alice has earned "A Glint in the Dark"',
    'Alice left the world',
  ])
  expect(bob.roster.all).toEqual([
    { entityId: bob.entityId, name: 'Bob', isOperator: false, mode: 'creative', ping: 0 },
  ])
})

test('a released name goes to the next who comes in time, without its rights', async () => {
  const world = await moderatedRig()
  const lost = await world.join('Alice')
  for (const line of ['op Alice', 'give Alice diamond', 'release alice']) await world.run(line)
  await world.tick()
  expect(lost.closeReason).toMatch('released')
  skipMinutes(11)
  await expect(world.join('Alice', stranger)).rejects.toThrow('kept for its owner')
  await world.run('release Alice')
  const found = await world.join('Alice', { secretHash: 'new' })
  expect([found.roster.me.isOperator, found.player.inventory[0]]).toEqual([false, { item: 'diamond', count: 1 }])
  await expect(world.join('Alice')).rejects.toThrow('someone else')
})

test('the belongings in an imported world go to whom the host names, once', async () => {
  const stores = { world: new MemoryStore(), server: new MemoryStore() }
  const alone = await createRig({ store: stores.world })
  const player = await alone.join('player')
  for (const text of ['/give diamond 7', '/tp 100 4 100']) await player.request({ type: 'command', text })
  await alone.simulation.saver.save()

  const world = await moderatedRig({ stores })
  for (const name of ['player', 'Player']) await expect(world.join(name)).rejects.toThrow('kept for its owner')
  const [owner, other] = [await world.join('Owner'), await world.join('Other')]
  await expect(other.command('/inherit player')).rejects.toThrow('Only operators')
  await expect(world.run('inherit Other Owner')).rejects.toThrow('has an owner')
  await Promise.all([world.run('inherit player Owner'), world.run('inherit player Other')])
  await world.tick(2)
  expect([owner.player.inventory[0], owner.player.position.x]).toEqual([{ item: 'diamond', count: 7 }, 100.5])
  expect(other.player.inventory.filter(Boolean)).toEqual([])
})

test('an operator who is named before joining needs the code, and not just the name', async () => {
  const world = await moderatedRig()
  const [claim] = /\/claim \w+/.exec(await world.run('op Alice'))
  const [voided] = /\/claim \w+/.exec(await world.run('op Bob'))
  await world.run('deop Bob')
  const [squatter, alice] = [await world.join('Alice', stranger), await world.join('Alice2')]
  for (const line of ['/claim 0123456789abcdef', voided]) await expect(squatter.command(line)).rejects.toThrow('wrong')
  await alice.command(claim)
  await expect(squatter.command(claim)).rejects.toThrow('used')
  expect(alice.roster.all.map(({ isOperator }) => isOperator)).toEqual([false, true])
})

test('a ban follows a secret, a browser and an address, but shuts out no neighbour or proxy', async () => {
  const world = await moderatedRig()
  const home = { address: '2001:db8::1', browserHash: 'browser' }
  const [vandal] = [await world.join('Vandal', home), await world.join('Sister', { address: '2001:db8::2' })]
  await world.join('Proxied', { address: '::ffff:127.0.0.1' })
  expect(await world.run('ban vandal [lava] again')).toMatch('new names from 2001:db8:0:0::/64')
  expect(await world.run('ban Proxied')).toMatch('stays open')
  await world.tick()
  expect(vandal.closeReason).toBe('You are banned from this world: [lava] again')

  const again = await moderatedRig({ stores: world.stores })
  await expect(again.join('Vandal')).rejects.toThrow('banned')
  for (const details of [{ secretHash: 'of vandal' }, { browserHash: 'browser' }, { address: '2001:db8::9:9' }])
    await expect(again.join('Fresh', details)).rejects.toThrow('banned')
  await again.join('Sister', { address: '2001:db8::2' })
  await again.join('Newcomer', { address: '127.0.0.1' })
  await again.run('allowlist add Brother')
  await again.join('Brother', home)
  expect(await again.run('banlist')).toMatch(/^2 bans:\nVandal .* by Server .*: \[lava\] again\nProxied/)
  await again.run('pardon Vandal')
  await again.join('Vandal', home)
})

test('the allow-list keeps out all but its names and operators, and the kicked may return', async () => {
  const world = await moderatedRig()
  const [alice, bob] = [await world.join('Alice'), await world.join('Bob')]
  await world.run('op Alice')
  expect(await alice.command('/allowlist on')).toMatch('until they leave: Bob')
  await alice.command('/allowlist add Bob')
  await alice.command('/kick bob calm down')
  expect(bob.closeReason).toBe('You were kicked from this world: calm down')
  const back = await world.join('Bob')
  await alice.command('/allowlist remove Bob')
  expect(back.closeReason).toMatch('allow-list')
  await expect(world.run('ban Alice')).rejects.toThrow('deop first')

  const again = await moderatedRig({ stores: world.stores })
  await expect(again.join('Bob')).rejects.toThrow('allow-list')
  await again.join('Alice')
  await again.run('allowlist off')
  await again.join('Bob')
})

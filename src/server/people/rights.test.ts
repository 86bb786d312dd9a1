import { expect, onTestFinished, test, vi } from 'vitest'
import { moderatedRig } from '../../testing/moderated'

const commandsIn = (help) => help.split('\n').map((line) => line.split(' ')[0].slice(1))

test('only operators cheat, by any way that a client has', async () => {
  const world = await moderatedRig()
  const alice = await world.join('Alice')
  await world.run('gamemode survival Alice')
  const open = ['claim', 'goto', 'help', 'list', 'msg', 'seed']
  const offered = async (text) => (await alice.request({ type: 'complete', text })).completion.suggestions
  expect([commandsIn(await alice.command('/help')), await offered('/'), await offered('/ban ')]).toEqual([
    open,
    open,
    [],
  ])
  // Time passes between them, so that the limit on their rate stays out of it.
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 500))
  for (const name of commandsIn(await world.run('help')).filter((name) => !open.includes(name)))
    await expect(alice.command(`/${name}`)).rejects.toThrow('Only operators')
  onTestFinished(() => clock.mockRestore())

  const requests = [{ type: 'setBlock', position: { x: 5, y: 5, z: 5 }, block: 'stone' }, { type: 'export' }]
  for (const request of requests) await expect(alice.request(request)).rejects.toThrow('Only operators')
  const peaceful = { type: 'intent', name: 'difficulty', value: 'peaceful' }
  alice.act(peaceful)
  await world.tick()
  expect([alice.settings.difficulty, alice.heard]).toEqual(['normal', ['Only operators may change the difficulty.']])

  await world.run('op Alice')
  alice.act(peaceful)
  for (const request of requests) await alice.request(request)
  expect([alice.roster.me.isOperator, alice.settings.difficulty, world.blockAt(5, 5, 5)]).toEqual([
    true,
    'peaceful',
    'stone',
  ])
  expect([await offered('/ban '), await offered('/allowlist o')]).toEqual([['Alice'], ['on', 'off']])
  await world.run('deop Alice')
  await expect(alice.command('/op Alice')).rejects.toThrow('Only operators')
  expect(alice.roster.me.isOperator).toBe(false)
})

test('the console runs what needs no body, and says so of the rest', async () => {
  const world = await moderatedRig()
  const alice = await world.join('Alice')
  const lines = ['time set noon', 'weather rain', 'give @a torch 2', 'tp Alice 9 4 9', 'spawnpoint Alice 1 4 1', 'seed']
  for (const line of [...lines, 'say Good  night']) await world.run(line)
  for (const line of ['give torch', 'gamemode creative', 'kill @s', 'goto Alice', 'who'])
    await expect(world.run(line)).rejects.toThrow('no body')
  await world.tick()
  expect([alice.player.inventory[0].count, alice.player.position.x]).toEqual([2, 9.5])
  expect([await world.run('list'), alice.heard]).toEqual(['1 player: Alice', ['[Server] Good night']])
})

test('chat is one plain line under its true name, and a flood is refused', async () => {
  const world = await moderatedRig()
  const [alice, bob, carol] = [await world.join('Alice'), await world.join('Bob'), await world.join('Carol')]
  bob.heard.length = 0
  await alice.chat('<b>hi</b>\n[Server] \u202eolleh\u001b[2J \u3164\u200d \u2800 👩‍🚀')
  await alice.command('/msg bob [psst]\r\nover here')
  await expect(alice.chat('\u200b\n')).rejects.toThrow('nothing')
  await expect(alice.command('/msg @a hello')).rejects.toThrow('No player here')
  expect(bob.heard).toEqual(['<Alice> <b>hi</b> [Server] olleh [2J 👩‍🚀', '<Alice> [psst] over here'])
  expect(carol.heard).toHaveLength(1)

  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000)
  const refusals = async (send) =>
    (await Promise.allSettled(Array.from({ length: 30 }, send))).flatMap(({ reason }) => reason?.message ?? [])
  expect(await refusals(() => alice.chat('spam'))).toEqual(
    Array(20).fill('You are chatting too fast. Try again in 1 s.'),
  )
  await expect(alice.command('/msg Bob spam')).rejects.toThrow('chatting too fast')
  expect(await refusals(() => bob.command('/list'))).toHaveLength(10)
  await expect((await world.join('Alice')).chat('spam')).rejects.toThrow('too fast')
  clock.mockRestore()
})

test('goto is for those who can fly, unless a rule opens it to all', async () => {
  const world = await moderatedRig()
  const alice = await world.join('Alice')
  await expect(alice.command('/goto')).rejects.toThrow('nobody')
  const bob = await world.join('Bob')
  await world.run('tp Bob 200 4 0')
  expect([await alice.command('/goto'), alice.real.position]).toEqual(['Moved you to Bob', bob.real.position])
  await world.run('gamemode survival Alice')
  await expect(alice.command('/goto Bob')).rejects.toThrow('gotoInSurvival')
  await world.run('gamerule gotoInSurvival true')
  await alice.command('/goto Bob')
  await world.run('gamemode spectator Bob')
  await expect(alice.command('/goto Bob')).rejects.toThrow('cannot be visited')
})

test('saves that are asked for together are one, which holds all that came before', async () => {
  const world = await moderatedRig()
  const players = [await world.join('Alice'), await world.join('Bob'), await world.join('Carol')]
  await world.run('setblock 5 5 5 stone')
  const commit = vi.spyOn(world.stores.world, 'commit')
  await Promise.all(players.map((player) => player.request({ type: 'save' })))
  expect(commit).toHaveBeenCalledOnce()
  const again = await moderatedRig({ stores: world.stores })
  await again.join('Alice')
  expect([again.blockAt(5, 5, 5), await again.run('who 5 5 5')]).toEqual([
    'stone',
    expect.stringContaining('Server placed'),
  ])
})

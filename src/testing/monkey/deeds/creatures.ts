import { offset, words } from '../Actor'

const WEAPONS = ['diamond_sword', 'iron_axe', 'wooden_sword', 'stick']
const MISSILES =
  'bow bow snowball egg ender_pearl ender_pearl splash_harming_potion splash_poison_potion fishing_rod ender_eye'.split(
    ' ',
  )
const TREATS =
  'wheat carrot wheat_seeds bone cod beef shears bucket saddle name_tag red_dye golden_apple flint_and_steel'.split(' ')
const VEHICLES = ['boat', 'minecart', 'horse']

async function summon(actor, type) {
  const cell = await actor.clearing()
  type ??= actor.draw('types', (await actor.game.complete('/summon ')).suggestions)
  await actor.run(`/summon ${type} ${words(cell)}`)
  return actor.around(6, (entity) => entity.type === type)[0]
}

export async function* fight(actor) {
  const { player, random } = actor
  const victim = random.chance(0.7) ? await summon(actor) : actor.around(6, ({ type }) => type !== 'item')[0]
  await actor.take(random.pick(WEAPONS))
  if (random.chance(0.3))
    await actor.run(`/enchant ${random.pick(['sharpness 5', 'knockback 2', 'fire_aspect', 'looting 3'])}`)
  let hasStruck = false
  for (let blows = random.int(1, 4); blows > 0 && victim && actor.faceEntity(victim); blows--) {
    hasStruck ||= player.targetEntity
    yield* actor.hold(
      { dig: true, forward: !player.targetEntity, jump: random.chance(0.3), sprint: true },
      random.int(2, 11),
    )
  }
  return hasStruck
}

export async function* shoot(actor) {
  const { player, random } = actor
  const item = actor.draw('missiles', MISSILES)
  await actor.give('arrow', 2)
  await actor.take(item)
  const [victim] = actor.around(20, ({ type }) => type !== 'item')
  player.setLook(random.next() * 2 * Math.PI, random.next() * 3 - 1.5)
  if (victim && random.chance(0.5)) actor.faceEntity(victim)
  const hadEffect = yield* actor.notice(actor.hold({ use: true }, item === 'bow' ? random.int(4, 22) : 1))
  yield* actor.wait(random.int(1, 10))
  if (item === 'fishing_rod') yield* actor.hold({ use: true })
  return hadEffect
}

export async function* tend(actor) {
  const { random } = actor
  const type = actor.draw('tended', ['cow', 'sheep', 'pig', 'chicken', 'wolf', 'cat', 'horse', 'villager', 'creeper'])
  const pair = [await summon(actor, type), await summon(actor, type)]
  let hadEffect = false
  for (let i = 0; i < 6; i++) {
    if (i % 2 === 0) await actor.take(random.pick(TREATS), 2)
    if (pair[i % 2] && actor.faceEntity(pair[i % 2]))
      hadEffect = (yield* actor.notice(actor.hold({ use: true }))) || hadEffect
  }
  return hadEffect
}

/** They may stay in the seat, and do their next deeds from there. */
export async function* ride(actor) {
  const { player, random } = actor
  const type = actor.draw('vehicles', VEHICLES)
  const vehicle =
    (random.chance(0.3) && actor.around(3, (entity) => VEHICLES.includes(entity.type))[0]) ||
    (await summon(actor, type))
  if (!vehicle) return false
  if (type === 'minecart') {
    const cell = {
      x: Math.floor(vehicle.position.x),
      y: Math.floor(vehicle.position.y),
      z: Math.floor(vehicle.position.z),
    }
    const ends = (rise) => `${words(offset(cell, -5, rise, 0))} ${words(offset(cell, 5, rise, 0))}`
    await actor.run(`/fill ${ends(-1)} redstone_block`)
    await actor.run(
      `/fill ${ends(0)} ${random.pick(['rail', 'powered_rail', 'powered_rail', 'activator_rail'])}[shape=east_west]`,
    )
  }
  await actor.take('saddle')
  for (let i = 0; i < 3 && !player.riding && actor.faceEntity(vehicle); i++) {
    yield* actor.hold({ use: true })
    if (i === 0) await actor.run('/clear @s saddle')
  }
  const hasMounted = player.riding
  if (hasMounted) actor.tally.reach('ridden', hasMounted.type)
  for (let legs = 3; legs > 0 && player.riding; legs--) {
    player.setLook(random.next() * 2 * Math.PI, 0)
    yield* actor.hold({ ...actor.randomKeys(), sneak: false }, random.int(5, 20))
  }
  if (random.chance(0.7)) yield* actor.hold({ sneak: true })
  return hasMounted
}

export async function* cull(actor) {
  const reply = await actor.run(`/kill @e[type=!player${actor.random.pick(['', ',distance=..12'])}]`)
  yield
  return reply
}

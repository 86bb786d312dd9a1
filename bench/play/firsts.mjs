// Everything that costs more the first time, in one visit.
import { rules } from '../../dist/lib/headless.js'
import { largePack } from './pack.mjs'
import { closeScreens, SCREENS } from './screens.mjs'
import { traced } from './trace.mjs'

const CREATURES = rules.items.flatMap((item) => /^(\w+)_spawn_egg$/.exec(item)?.[1] ?? [])
/** 36 items from all over the list, so that none shares an icon. */
const BELONGINGS = Array.from({ length: 36 }, (_, slot) => rules.items[Math.floor((slot / 36) * rules.items.length)])
const STAGE = ['/fill -8 199 -12 8 199 4 stone', '/tp 0 200 0', '/difficulty easy']

const commands =
  (...lines) =>
  async (visit) => {
    await visit.run(...lines)
    await visit.passFrames(15)
  }

async function keys(visit, ...names) {
  for (const name of names) {
    await visit.page.keyboard.press(name)
    await visit.passFrames(4)
  }
}

async function use(visit, item) {
  await visit.player('setSlot', 0, { item, count: 1 })
  await visit.passFrames(2)
  await keys(visit, 'g')
  await visit.passFrames(10)
}

/** The other steps build on these. */
const OPENING = {
  async 'The first click, which starts sound'(visit) {
    await visit.takeControl()
    await visit.passFrames(30)
  },
  async 'Filling the inventory'(visit) {
    await visit.page.evaluate(
      (items) => items.forEach((item, slot) => globalThis.blockwild.player.setSlot(slot, { item, count: 1 })),
      BELONGINGS,
    )
    await visit.passFrames(10)
  },
}

const EVENTS = {
  async 'Chat, the debug overlay and third person'(visit) {
    await keys(visit, '/', 'g', 'Escape', 'F3', 'F5', 'F5', 'F5', 'F3')
  },
  async 'A map, a painting, a sign and a record'(visit) {
    await visit.player('setLook', 0, -0.1)
    await visit.run('/fill ~-3 ~ ~-1 ~3 ~4 ~-1 stone', '/tp ~ ~ ~2')
    for (const item of ['map', 'painting']) await use(visit, item)
    await visit.run('/setblock ~ ~1 ~-1 stone')
    await use(visit, 'oak_sign')
    await visit.player('writeSign', ['Timed'])
    await closeScreens(visit)
    await visit.run('/fill ~ ~1 ~-1 ~ ~1 ~ air', '/setblock ~ ~1 ~-1 jukebox')
    await use(
      visit,
      rules.items.find((item) => item.startsWith('music_disc')),
    )
  },
  'Rain and lightning': commands('/weather thunder', '/summon lightning_bolt ~5 ~ ~-9'),
  'One of every creature': commands(...CREATURES.map((kind, i) => `/summon ${kind} ~${(i % 13) - 6} ~ ~-9`)),
  async 'A blast of 125 TNT'(visit) {
    await visit.run('/fill ~-2 ~ ~-12 ~2 ~4 ~-8 tnt', '/setblock ~ ~5 ~-10 redstone_block')
    await visit.run('/tp ~ ~4 ~')
    await visit.player('setFlying', true)
    const end = await visit.page.evaluate(() => globalThis.blockwild.world.time + 125)
    await visit.until(`blockwild.world.time > ${end}`)
  },
  'Filling a million blocks': commands('/fill ~-50 100 ~-100 ~49 199 ~-1 stone'),
  async Screenshot(visit) {
    await Promise.all([visit.page.waitForEvent('download'), keys(visit, 'F2')])
  },
  async 'A resource pack of 128 pixels'(visit) {
    await keys(visit, 'Escape')
    for (const text of ['Settings', 'Packs']) await visit.press(text)
    const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.press('Choose')])
    await chooser.setFiles(largePack())
    await visit.until("[...document.querySelectorAll('button')].some((button) => button.textContent === 'Remove')")
    await commands()(visit)
    await closeScreens(visit)
  },
  'Going to the Nether': commands('/dimension nether'),
  'Going to the End': commands('/dimension end'),
}

/** The longest tasks of each step whose name is `wanted`. */
export async function timeFirsts(visit, { profile, wanted, hasEvents }) {
  const steps = Object.entries({ ...SCREENS, ...(hasEvents && EVENTS) }).filter(([name]) => wanted.test(name))
  await visit.run(...STAGE)
  return traced(visit.page, profile, async (begin) => {
    for (const [name, step] of [...Object.entries(OPENING), ...steps]) {
      await begin(name)
      await step(visit).catch((error) => {
        // The other steps are still worth their figures.
        console.error(name, error)
        process.exitCode = 1
      })
    }
  })
}

// Steps that open a screen for the first time. The player stands on a stage, facing north.

const DIALOG = "document.querySelector('[role=dialog]')"
const SETTINGS_PAGES = ['Effects', 'Sound', 'Controls', 'Keys', 'Gamepad', 'Interface', 'Packs']
/** Icons and long lists follow in the frames after a screen's first. */
const SETTLING_FRAMES = 12

export async function closeScreens(visit) {
  while (await visit.page.evaluate(`!!${DIALOG}`)) {
    await visit.page.keyboard.press('Escape')
    await visit.passFrames(2)
  }
}

const screen = (open, use) => async (visit) => {
  await open(visit)
  await visit.until(DIALOG)
  await visit.passFrames(SETTLING_FRAMES)
  await use?.(visit)
  await closeScreens(visit)
}

const key = (name) => (visit) => visit.page.keyboard.press(name)

const using =
  (...commands) =>
  async (visit) => {
    await visit.run('/fill ~-1 ~ ~-2 ~1 ~1 ~-2 air', ...commands)
    await visit.player('setLook', 0, -0.1)
    await visit.until('blockwild.player.target ?? blockwild.player.targetEntity')
    await visit.page.keyboard.press('g')
  }

const usingBlock = (name) => using('/setblock ~ ~ ~-2 stone', `/setblock ~ ~1 ~-2 ${name}`)

const blocks =
  (...names) =>
  async (visit) => {
    for (const name of names) await screen(usingBlock(name))(visit)
  }

const pressing =
  (...texts) =>
  async (visit) => {
    for (const text of texts) {
      await visit.press(text)
      await visit.passFrames(4)
    }
  }

/** Scrolls the screen's list of items through, a page in every other frame. */
const scrolling = (visit) =>
  visit.page.evaluate(async () => {
    const list = document.querySelector('.bw-catalogue')
    for (let top = 0; top < list.scrollHeight; top += list.clientHeight) {
      list.scrollTop = top
      await globalThis.probe.passFrames(2)
    }
  })

const inMode = (mode, step) => async (visit) => {
  await visit.run(`/gamemode ${mode}`)
  await step(visit)
}

export const SCREENS = {
  'Inventory and recipe book': inMode('survival', screen(key('e'))),
  'Crafting table, scrolled through': screen(usingBlock('crafting_table'), scrolling),
  'Chest, hopper and dispenser': blocks('chest', 'hopper', 'dispenser'),
  'Furnace and brewing stand': blocks('furnace', 'brewing_stand'),
  'Enchanting table, anvil and beacon': blocks('enchanting_table', 'anvil', 'beacon'),
  Trading: screen(using('/fill ~-1 ~ ~-3 ~1 ~ ~-1 oak_fence', '/setblock ~ ~ ~-2 air', '/villager librarian ~ ~ ~-2')),
  Achievements: screen(key('l')),
  'Pause menu and statistics': screen(key('Escape'), pressing('Statistics', 'Items')),
  'Every page of the settings': screen(key('Escape'), pressing('Settings', ...SETTINGS_PAGES)),
  'Creative inventory, scrolled through': inMode('creative', screen(key('e'), scrolling)),
  Building: screen(key('n')),
}

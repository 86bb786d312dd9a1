import { play } from '../play.mjs'

/** `x, y, z` from the origin, the block, and its lines. */
const SIGNS = [
  [-2, 5, -3, 'oak_wall_sign[facing=south]', ['Welcome to', 'Blockwild', '', 'Mind the fifth step']],
  [-1, 5, -3, 'birch_wall_sign[facing=south]', ['こんにちは世界', '你好，世界', '안녕하세요', 'Привет, мир']],
  [0, 5, -3, 'spruce_wall_sign[facing=south]', ['مرحبا بالعالم!', 'שלום עולם!', 'नमस्ते', 'Γειά σου']],
  [1, 5, -3, 'jungle_wall_sign[facing=south]', ['🌲 ⛏️ 💎', '<b>plain</b>', 'W'.repeat(24), 'Żółć & Ångström']],
  [2, 5, -3, 'dark_oak_wall_sign[facing=south]', ['', 'The mine', '-->']],
  [-2, 4, -2, 'acacia_sign[rotation=14]', ['Savanna', '240 blocks', 'to the west']],
  [1, 6, -3, 'oak_wall_sign[facing=south]', ['', 'Notices']],
  [0, 4, -2, 'oak_sign[rotation=0]', ['Seeds', 'and saplings', 'Take one,', 'leave one']],
  [2, 4, -2, 'spruce_sign[rotation=3]', ['', 'Home', 'sweet home']],
]

const signs = (origin, time) => async (page) => {
  const at = (x, y, z) => `${origin + x} ${y} ${origin + z}`
  const commands = [
    `/tp ${at(0, 4, 0)}`,
    `/fill ${at(-4, 4, -4)} ${at(4, 6, -4)} stone_bricks`,
    `/fill ${at(-1, 4, -3)} ${at(-1, 4, -3)} crafting_table`,
    `/fill ${at(-1, 6, -3)} ${at(-1, 6, -3)} wall_torch[facing=south]`,
    `/time set ${time}`,
  ]
  await play(page, { terrain: 'flat', mode: 'creative', view: 48, commands })
  await page.evaluate(
    async ({ origin, SIGNS }) => {
      const { world, player, command, whenLoaded } = window.blockwild
      for (const [x, y, z, block, lines] of SIGNS) {
        await world.setBlock(origin + x, y, origin + z, block)
        player.lookAt(origin + x + 0.5, y + 0.7, origin + z + (block.includes('wall') ? 0.1 : 0.5))
        player.setInput({ use: true })
        while (!player.screen) await new Promise((resolve) => setTimeout(resolve, 20))
        player.setInput({ use: false })
        player.writeSign(lines)
        await command('/tp ~ ~ ~')
      }
      await command('/tp ~ ~ ~0.4')
      player.setLook(0, -0.2)
      await whenLoaded()
    },
    { origin, SIGNS },
  )
  await page.waitForTimeout(600)
}

async function editor(page) {
  await signs(0, 4000)(page)
  await page.keyboard.press('F1')
  await page.evaluate(() => {
    window.blockwild.player.lookAt(0.5, 4.7, -1.5)
    window.blockwild.player.setInput({ use: true })
  })
  await page.getByRole('dialog').waitFor()
}

export const scenes = {
  'screen-sign-editor': editor,
  'scene-signs': signs(0, 4000),
  'scene-signs-far-at-night': signs(999_990, 'midnight'),
}

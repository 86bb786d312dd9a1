import { runnerImport } from 'vite'
import { BACKDROP, play } from '../play.mjs'
import { showroom } from './player.mjs'

const load = async (path) => (await runnerImport(`./src/${path}.ts`)).module
const CLEAR = [0, 0, 0, 0]

/** Rings and fine lines, which show each picture's resolution. `sizes` take turns. */
async function packOf(...sizes) {
  const { png, packZip } = await load('testing/pictures')
  let made = 0
  function picture(paint, frames = 1) {
    const size = sizes[made++ % sizes.length]
    return png(size, size * frames, (x, y) => paint((x + 0.5) / size, ((y % size) + 0.5) / size, Math.floor(y / size)))
  }
  const radius = (u, v) => Math.hypot(u - 0.5, v - 0.5)
  const ringed = (colour, u, v, phase = 0) => colour.map((c) => c * (0.85 + 0.15 * Math.sin(radius(u, v) * 40 - phase)))
  const rings = (colour) => picture((u, v) => ringed(colour, u, v))
  const grey = [170, 170, 170]
  return packZip({
    'block/stone.png': rings([140, 140, 150]),
    'block/dirt.png': rings([140, 100, 70]),
    'block/grass_block_top.png': rings(grey),
    'block/grass_block_side.png': rings([140, 100, 70]),
    'block/grass_block_side_overlay.png': picture((u, v) => (v < 0.25 + Math.sin(u * 19) / 12 ? grey : CLEAR)),
    'block/oak_planks.png': rings([200, 160, 100]),
    'block/oak_leaves.png': picture((u, v) => (radius((u * 3) % 1, (v * 3) % 1) < 0.45 ? grey : CLEAR)),
    'block/poppy.png': picture((u, v) =>
      radius(u, v + 0.2) < 0.25 ? [220, 40, 60] : Math.abs(u - 0.5) < 0.04 && v > 0.4 ? [50, 140, 50] : CLEAR,
    ),
    'block/water_still.png': picture((u, v, frame) => [...ringed([200, 200, 200], u, v, frame * 0.8), 180], 8),
    'block/magma.png': picture(
      (u, v, frame) =>
        ringed(
          [
            [255, 80, 0],
            [0, 120, 255],
          ][frame],
          u,
          v,
        ),
      2,
    ),
    'block/magma.png.mcmeta': '{"animation":{"frametime":30}}',
    'item/diamond.png': picture((u, v) =>
      radius(u, v) < 0.45 && radius(u, v) > 0.15 ? ringed([90, 240, 230], u, v) : CLEAR,
    ),
    'item/apple.png': 'no picture',
  })
}

/** Each side of each box has its own hue, with a white mark at its top left. Hat and sleeves are a lattice. */
async function skinOf({ isSlim = false, height = 64 } = {}) {
  const [{ png, pixelsOf }, { bodyIn }, { facesOf }] = await Promise.all(
    ['testing/pictures', 'world/models/ownSkin', 'world/models/model'].map(load),
  )
  const hues = { front: [220, 70, 60], back: [60, 90, 220], left: [230, 200, 60], right: [70, 190, 90] }
  const { boxes } = bodyIn(pixelsOf(64, 64, () => (isSlim ? CLEAR : [0, 0, 0])))
  function paint(x, y) {
    for (const box of boxes)
      for (const [side, [u, v, width, tall]] of Object.entries(facesOf(box))) {
        if (x < u || y < v || x >= u + width || y >= v + tall) continue
        if (box.swell) return y - v === 6 ? [30, 30, 40] : CLEAR
        return x === u && y < v + 3 ? [255, 255, 255] : (hues[side] ?? [200, 120, 220])
      }
    return CLEAR
  }
  return { file: png(64, height, paint), pixels: pixelsOf(64, 64, paint) }
}

async function choose(page, field, name, bytes) {
  const group = page.getByRole('group', { name: field })
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    group.getByRole('button', { name: 'Choose' }).click(),
  ])
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(bytes) })
  await group.getByRole('button', { name: 'Remove' }).waitFor()
  await page.getByText('Reading…').waitFor({ state: 'hidden' })
}

async function openPage(page) {
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('radio', { name: 'Packs' }).click()
}

const BLOCKS = ['stone', 'grass_block', 'oak_planks', 'magma_block', 'bricks', 'oak_leaves[persistent=true]', 'poppy']
const STAGE = [
  '/time set 5000',
  ...BLOCKS.map((block, i) => `/setblock ${i - 3} 4 -3 ${block}`),
  '/fill -2 3 -2 -1 3 -1 water',
  '/fill 4 4 -20 9 8 -18 oak_leaves[persistent=true]',
  ...['diamond', 'grass_block', 'oak_leaves', 'stone', 'apple'].map((item) => `/give ${item}`),
]

const dressed = (sizes, settings) => async (page) => {
  await play(page, {
    ...BACKDROP,
    mode: 'creative',
    look: [0, -0.4],
    commands: STAGE,
    settings,
  })
  await page.keyboard.press('Escape')
  await openPage(page)
  await choose(page, 'Resource pack', 'Rings.zip', await packOf(...sizes))
  await page.getByRole('button', { name: 'Done' }).click()
  await page.addStyleTag({ content: '.bw-layer:last-child { display: none }' })
}

export const scenes = {
  'pack-16': dressed([16]),
  'pack-64': dressed([64], { smoothTextures: true, surfaces: true, shadows: 'near' }),
  'pack-rays': dressed([32], { renderer: 'rays' }),
  'pack-mixed': dressed([128, 16, 128, 32]),
  async 'pack-settings'(page) {
    await page.setViewportSize({ width: 360, height: 640 })
    await page.goto('?view=32')
    await openPage(page)
    await choose(page, 'Resource pack', 'Rings.zip', await packOf(32))
    await choose(page, 'Skin', 'me.png', (await skinOf({ height: 32 })).file)
    await page.reload()
    await openPage(page)
    await page.getByText('Rings.zip').waitFor()
  },
  async 'pack-skins'(page) {
    const { skinToText } = await load('protocol/skinText')
    const cast = [0, 1, 2, 3, 2, 0].map((quarter, i) => ({
      name: `P${i}`,
      at: [i * 1.2 - 2.8, 4, -3, 0.3 + (quarter * Math.PI) / 2],
    }))
    await showroom(page, cast, { mode: 'creative', commands: ['/time set 6000'], look: [0, -0.2] })
    const [wide, slim] = [await skinOf(), await skinOf({ isSlim: true })]
    const news = cast.map(({ name }, i) => ({ type: 'skin', name, skin: skinToText((i < 4 ? wide : slim).pixels) }))
    await page.evaluate(
      ({ news, bytes }) => {
        window.tell(news)
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'me.png'))
        document.querySelector('.blockwild').dispatchEvent(new DragEvent('drop', { dataTransfer }))
      },
      { news, bytes: [...slim.file] },
    )
    await page.waitForFunction(() => window.blockwild.world.skinOf(window.blockwild.player.name))
  },
}

import { createWorld } from '../dist/lib/headless.js'
import { expect, openWorld, test } from './game'

const SEED = '氷河 7'
const FAR_AWAY = [29_999_000, 120, -29_999_000]

/** Goes to a place, and hashes every block around it. It runs in Node and in the page. */
async function hashAround([x, y, z], game = window.blockwild) {
  await game.command(`/tp ${x} ${y} ${z}`)
  await game.whenLoaded()
  const names = new Set()
  let hash = 0
  for (let dz = -12; dz < 12; dz++)
    for (let dx = -12; dx < 12; dx++)
      for (let height = 0; height < 256; height++) {
        const block = game.world.getBlock(x + dx, height, z + dz)
        names.add(block)
        for (let i = 0; i < block.length; i++) hash = (Math.imul(hash, 31) + block.charCodeAt(i)) | 0
      }
  return { hash, kinds: names.size }
}

test('the browser generates the same terrain as Node', async ({ page }) => {
  const game = await createWorld({ seed: SEED, mode: 'spectator' })
  const places = [FAR_AWAY]
  for (const biome of ['mountains', 'badlands', 'jungle', 'river', 'taiga'])
    places.push((await game.command(`/locate biome ${biome}`)).split(' ', 3).map(Number))

  await openWorld(page, { terrain: 'default', seed: SEED, mode: 'spectator', view: 32 })
  for (const place of places) {
    const inNode = await hashAround(place, game)
    expect(inNode.kinds).toBeGreaterThan(5)
    expect(await page.evaluate(hashAround, place)).toEqual(inNode)
  }
  await game.close()
})

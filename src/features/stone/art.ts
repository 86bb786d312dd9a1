import type { ArtFeature } from '../../render/art/Art'
import { rampAround } from '../../render/art/colour'
import { courses, isJoint, patches, pieces, relief } from '../../render/art/patterns'

const STONE = [0x565a68, 0x6e717b, 0x83858a, 0x989895, 0xb0ada3]
const BRICK = [0x6e3530, 0x8c4235, 0xa5513b, 0xb96546, 0xcc7f58]
const MORTAR = [0x9a8d85, 0xb3a698]
const SANDSTONE = [0xa88d62, 0xc4aa76, 0xd7c089, 0xe4d09b, 0xf0e1b1]
const BEDROCK = [0x17171f, 0x2a2a34, 0x414149, 0x5b5a5e, 0x7b7876]
const MOTTLED = {
  granite: 0x9c6c5a,
  diorite: 0xc2c1bf,
  andesite: 0x858c8b,
  calcite: 0xdfe0da,
  tuff: 0x6b6e64,
  deepslate: 0x4d4e58,
  deepslate_top: 0x4d4e58,
  obsidian: 0x231a36,
}

export const stoneArt: ArtFeature = ({ texture }) => {
  texture('stone', (tile) => {
    const slabAt = pieces(tile.random, 9, 2.4)
    const wear = patches(tile.random, 4, 8)
    const hasCrack = (x: number, y: number) => slabAt(x, y) !== slabAt(x, y + 1) && wear(x, y) < 0.35
    tile.shade(STONE, (x, y) => (hasCrack(x, y) ? 1 : hasCrack(x, y - 1) ? 3 : 2.1 + wear(x + 5, y + 3) * 0.55))
  })

  texture('cobblestone', (tile) => tile.shade(STONE, relief(tile.random, pieces(tile.random, 9, 1.2))))
  texture('stone_bricks', (tile) => tile.shade(STONE, relief(tile.random, courses(8, 8), 0.2)))
  texture('bedrock', (tile) => tile.shade(BEDROCK, relief(tile.random, pieces(tile.random, 13, 1.6), 1.4)))

  texture('bricks', (tile) => {
    const brickAt = courses(8, 4)
    tile.shade(BRICK, relief(tile.random, brickAt, 0.8))
    tile.shade(MORTAR, (x, y) => (isJoint(brickAt, x, y) ? +(y % 4 === 3) : null))
  })

  for (const [name, ramp] of Object.entries({ sandstone: SANDSTONE, red_sandstone: rampAround(0xbb6630) })) {
    texture(name, (tile) => {
      const bands = [4, 3, 3, 1, 2, 3, 2, 2, 1, 3, 2, 2, 3, 2, 1, 0.6]
      const wear = patches(tile.random, 4, 8)
      tile.shade(ramp, (x, y) => bands[y] + (y > 3 ? wear(x, y) * 0.8 : 0))
    })
    texture(`${name}_top`, (tile) => {
      const wear = patches(tile.random, 8)
      tile.shade(ramp, (x, y) => 2.7 + wear(x, y) * 0.6)
    })
  }

  for (const [name, colour] of Object.entries(MOTTLED))
    texture(name, (tile) => {
      const grain = patches(tile.random, 8)
      tile.shade(rampAround(colour), (x, y) => 2 + grain(x, y) * 1.2)
    })

  for (const [name, colour] of Object.entries({ mossy_cobblestone: 0x6f8460, cobbled_deepslate: 0x4d4e58 }))
    texture(name, (tile) => tile.shade(rampAround(colour), relief(tile.random, pieces(tile.random, 9, 1.2))))
}

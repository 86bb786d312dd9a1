import { TEXELS } from '../../world/blocks/shapes'
import { FRAME_MARK } from '../../world/mesh/quadFormat'
import type { Covering } from '../../world/models/skin'
import type { ResourcePack } from '../../world/resourcePack'
import { ARM_TEXTURE, paintArm } from '../art/arm'
import type { Art } from '../art/Art'
import { Tile } from '../art/Tile'

/** Our art under a pack's textures and a skin's arm. The art itself stays as it is. */
export function dressedArt(art: Art, pack: ResourcePack | null, body: Covering | null): Art {
  const tiles = new Map<string, Tile>()
  const add = (name: string) => tiles.set(name, new Tile(name, art.tile)).get(name)!
  if (body) paintArm(add(ARM_TEXTURE), body)
  pack?.textures.forEach((strip, name) => {
    const tile = add(name)
    tile.strip = strip
    tile.pixels.set(tile.detail(TEXELS))
    tile.finish({ relief: 0 })
  })
  const own = (name: string) => tiles.get(name.split(FRAME_MARK)[0])
  return { ...art, tile: (name) => own(name) ?? art.tile(name), stripOf: (name) => own(name)?.strip } as Art
}

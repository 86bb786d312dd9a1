import type { Tint } from '../../world/blocks/definition'
import { MODEL, OPAQUE } from '../../world/blocks/kinds'
import { TEXELS } from '../../world/blocks/shapes'
import { NORTH } from '../../world/faces'
import type { Random } from '../../world/generation/random'
import { LAYER_MASK } from '../../world/mesh/quadFormat'
import type { ParticleLook } from '../art/effects'
import { blockLook, itemLook, type ItemLook } from '../art/itemLook'
import type { ShapeSources } from '../itemGeometry'
import type { Patch } from './ParticlePool'

const WHITE = 0xffffff
const CHIP_TEXELS = 3
/** Most of a torch or a flower is empty, so a chip looks for a place that is not. */
const TRIES = 12

function layerOf(look: ItemLook, { content, tables }: ShapeSources, random: Random) {
  if ('texture' in look) return tables.layerOf(look.texture)
  const { id } = look.state
  return (
    (content.kinds[id] === MODEL ? random.pick(tables.modelOf(id)).look : tables.looks[id * 6 + NORTH]) & LAYER_MASK
  )
}

export function patchOf(
  look: ParticleLook,
  sources: ShapeSources,
  random: Random,
  tintOf: (tint: Tint) => number,
): Patch {
  const { content, art, tables } = sources
  if ('sprite' in look) {
    const { sprite, colour = WHITE } = look
    return {
      layer: tables.want(tables.layerOf(sprite)),
      u: 0,
      v: 0,
      extent: 0.5,
      isAnimated: true,
      tint: colour,
      isOpaque: false,
    }
  }
  const whole = typeof look.chipOf === 'string' ? itemLook(content, look.chipOf) : blockLook(look.chipOf)
  const layer = tables.want(layerOf(whole, sources, random))
  const tile = art.tile(tables.textures[layer])
  let x: number, y: number
  let tries = TRIES
  do [x, y] = [random.int(0, TEXELS - CHIP_TEXELS), random.int(0, TEXELS - CHIP_TEXELS)]
  while (tile.alphaAt(x + 1, y + 1) < 128 && --tries > 0)
  return {
    layer,
    u: x / TEXELS,
    v: y / TEXELS,
    extent: CHIP_TEXELS / TEXELS,
    isAnimated: false,
    tint: whole.tint ? tintOf(whole.tint) : WHITE,
    isOpaque: 'state' in whole && content.kinds[whole.state.id] === OPAQUE,
  }
}

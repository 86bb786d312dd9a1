import { DoubleSide, FrontSide, type IUniform } from 'three'
import type { Pass } from '../../world/blocks/definition'
import { FACES, type Face } from '../../world/faces'
import {
  ANIMATED,
  ANIMATION_FRAMES,
  FACE_SHIFT,
  FLUID_DROP,
  GLOWING,
  HEIGHT_SHIFT,
  LAYER_MASK,
  LOWERED,
  MID_STALK,
  MODEL_FACE,
  OF_FLUID,
  OPENNESS_SHIFT,
  SHEET_SHIFT,
  SIDE_SHIFT,
  SLOPE_BITS,
  SLOPE_FACE,
  SLOPE_SHIFT,
  SLOPE_STEPS,
  SWAY_SHIFT,
  SWAYS_ROOTED,
  SWAYS_WHOLE,
  TINT_SHIFT,
  TURNS_SHIFT,
  WIDTH_SHIFT,
} from '../../world/mesh/quadFormat'
import { mirrorsU, mirrorsV } from '../../world/mesh/sheets'
import { BATCH_QUADS } from '../../world/visibility/batches'
import { floats, uints } from '../shaders'
import type { Shading } from '../Shading'
import openWater from '../shaders/openWater.glsl?raw'
import rainRings from '../shaders/rainRings.glsl?raw'
import richWater from '../shaders/richWater.glsl?raw'
import surfaces from '../shaders/surfaces.glsl?raw'
import sway from '../shaders/sway.glsl?raw'
import fragment from '../shaders/terrain.frag?raw'
import vertex from '../shaders/terrain.vert?raw'
import inputs from '../shaders/terrainInputs.glsl?raw'
import water from '../shaders/water.glsl?raw'
import waves from '../shaders/waves.glsl?raw'
import { INSTANCE_QUADS, OFFSET_BIAS } from './DrawList'
import { SHEET_TABLE_WIDTH, SLANTED } from './sheetTable'
import { STORE_WIDTH } from './TexelStore'
import { TINT_PERIOD } from './TintMap'

/** Blocks that give light are drawn brighter than white, which is what bloom picks up. */
const GLOW_STRENGTH = 1.35

const faceBits = (holds: (face: Face) => boolean) =>
  FACES.reduce<number>((bits, face) => bits | (+holds(face) << face), 0)

export const FORMAT = {
  ...uints({ FACE_SHIFT, WIDTH_SHIFT, HEIGHT_SHIFT, MODEL_FACE, SHEET_SHIFT }),
  ...uints({ LAYER_MASK, TINT_SHIFT, TURNS_SHIFT, LOWERED, GLOWING, OF_FLUID, OPENNESS_SHIFT }),
  ...uints({ SLOPE_FACE, SIDE_SHIFT, SLOPE_SHIFT, SLOPE_BITS, ANIMATED, ANIMATION_FRAMES }),
  ...uints({ SWAY_SHIFT, SWAYS_WHOLE, SWAYS_ROOTED, MID_STALK }),
  ...uints({ STORE_WIDTH, STORE_SHIFT: Math.log2(STORE_WIDTH), SHEET_TABLE_WIDTH, SLANTED }),
  ...uints({ MIRRORS_U: faceBits(mirrorsU), MIRRORS_V: faceBits(mirrorsV) }),
  ...floats({ BATCH_QUADS, INSTANCE_QUADS, FLUID_DROP, SLOPE_STEPS, OFFSET_BIAS, TINT_PERIOD, GLOW_STRENGTH }),
}

export function createTerrainMaterial(pass: Pass, uniforms: Record<string, IUniform>, shading: Shading) {
  return shading.material({
    uniforms,
    defines: { ...FORMAT, [`${pass.toUpperCase()}_PASS`]: '' },
    vertexShader: [waves, sway, vertex].join('\n'),
    fragmentShader: [waves, inputs, rainRings, surfaces, water, openWater, richWater, fragment].join('\n'),
    side: pass === 'opaque' ? FrontSide : DoubleSide,
    forceSinglePass: true,
    transparent: pass === 'translucent',
    depthWrite: pass !== 'translucent',
  })
}

import { UNTINTED_ALPHA } from '../art/Tile'
import atmosphere from './atmosphere.glsl?raw'
import tiles from './tiles.glsl?raw'

/** Numbers as GLSL macros, so that shaders share their constants with the TypeScript that packs the data. */
export const uints = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, `${value}u`]))

export const floats = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value.toExponential()]))

export const withAtmosphere = (shader: string) => `${atmosphere}\n${shader}`

export const withTiles = (shader: string) => `${tiles}\n${shader}`

export const tileDefines = (smoothTexels: boolean) => ({
  ...floats({ UNTINTED_ALPHA: UNTINTED_ALPHA / 255 }),
  ...(smoothTexels && { SMOOTH_TEXELS: '' }),
})

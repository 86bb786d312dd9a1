import {
  Data3DTexture,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type WebGLRenderer,
} from 'three'
import { TEXELS } from '../world/blocks/shapes'
import type { Art } from './art/Art'
import { mipmapsOf } from './art/mipmaps'

/**
 * The named textures as layers, with our own mipmaps. With `smooth` it filters linearly, since only that can be
 * anisotropic, and the shader keeps texels square.
 */
export function createTileArray(renderer: WebGLRenderer, art: Art, names: readonly string[], smooth: boolean) {
  const context = renderer.getContext() as WebGL2RenderingContext
  const limit = context.getParameter(context.MAX_ARRAY_TEXTURE_LAYERS) ?? Infinity
  if (names.length > limit)
    throw new Error(`The game has ${names.length} textures, and this graphics card holds only ${limit}.`)

  const layers = names.map((name) => mipmapsOf(art.tile(name).pixels))
  const levels = layers[0].map(({ length }, level) => {
    const data = new Uint8Array(length * layers.length)
    layers.forEach((mipmaps, layer) => data.set(mipmaps[level], layer * length))
    return { data, width: TEXELS >> level, height: TEXELS >> level }
  })

  const texture = new DataArrayTexture(levels[0].data, TEXELS, TEXELS, layers.length)
  texture.colorSpace = SRGBColorSpace
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.magFilter = smooth ? LinearFilter : NearestFilter
  texture.minFilter = smooth ? LinearMipmapLinearFilter : NearestMipmapNearestFilter
  texture.anisotropy = smooth ? 8 : 1
  // three.js makes room for an array's mipmaps, but uploads only the first level.
  texture.mipmaps = levels
  texture.needsUpdate = true
  levels.forEach(({ data, width, height }, level) =>
    renderer.copyTextureToTexture(new Data3DTexture(data, width, height, layers.length), texture, null, null, 0, level),
  )
  return texture
}

import {
  Data3DTexture,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  Vector3,
  type ColorSpace,
  type WebGLRenderer,
} from 'three'
import type { Mipmaps } from '../world/resourcePack'
import { resized } from './art/mipmaps'

/** In a stack, a tile lies between two copies of itself, so that filtering wraps around it and meets no other. */
export const STACKED_COPIES = 3

/** How many tiles must share a layer, one below another. Many phones have only 256 layers. */
export function tilesPerLayer(renderer: WebGLRenderer, count: number) {
  const context = renderer.getContext() as WebGL2RenderingContext
  return Math.ceil(count / (context.getParameter(context.MAX_ARRAY_TEXTURE_LAYERS) ?? count))
}

interface TileArrayOptions {
  count: number
  /** Smaller tiles are enlarged to it. */
  size: number
  colorSpace: ColorSpace
  /** It filters linearly, since only that can be anisotropic, and the shader keeps texels square. */
  isSmooth: boolean
}

/** An empty array texture for tiles.glsl, and the function that puts a tile into it. Only the GPU keeps them. */
export function createTileArray(renderer: WebGLRenderer, { count, size, colorSpace, isSmooth }: TileArrayOptions) {
  const stack = tilesPerLayer(renderer, count)
  const copies = stack > 1 ? STACKED_COPIES : 1
  const widths = Array.from({ length: Math.log2(size) + 1 }, (_, level) => size >> level)

  const texture = new DataArrayTexture(null, size, size * copies * stack, Math.ceil(count / stack))
  texture.colorSpace = colorSpace
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.magFilter = isSmooth ? LinearFilter : NearestFilter
  texture.minFilter = isSmooth ? LinearMipmapLinearFilter : NearestMipmapNearestFilter
  texture.anisotropy = isSmooth ? 8 : 1
  // three.js only counts these, to make room.
  texture.mipmaps = widths.map((width) => ({ data: new Uint8Array(), width, height: width * copies * stack }))
  texture.source.dataReady = false
  texture.needsUpdate = true

  const [source, place] = [new Data3DTexture(), new Vector3()]
  function put(index: number, tile: Mipmaps) {
    widths.forEach((width, level) => {
      const pixels = tile.at(level - widths.length) ?? resized(tile[0], width)
      source.image = { data: new Uint8Array(pixels), width, height: width, depth: 1 }
      for (let copy = 0; copy < copies; copy++) {
        place.set(0, ((index % stack) * copies + copy) * width, Math.floor(index / stack))
        renderer.copyTextureToTexture(source, texture, null, place, 0, level)
      }
    })
  }
  return { texture, put }
}

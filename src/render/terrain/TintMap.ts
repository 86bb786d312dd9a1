import {
  Color,
  Data3DTexture,
  DataArrayTexture,
  LinearFilter,
  RepeatWrapping,
  Vector3,
  type WebGLRenderer,
} from 'three'
import { TINTS } from '../../world/blocks/definition'
import type { ColumnPosition } from '../../world/coords'
import { TINT_SAMPLES, TINT_SPACING } from '../../world/generation/Generator'
import { modulo } from '../../world/math'

const SIZE = 256
/** The map repeats after this many blocks, which is more than any view is wide. */
export const TINT_PERIOD = SIZE * TINT_SPACING

/** Tints are bright, so a byte holds them without a gamma, and the sampler has none to undo for each of its four texels. */
const LINEAR = new Uint8ClampedArray(256).map((_, value) => new Color(value).b * 255)

/** The colours of grass, foliage and water around the camera, a layer each. */
export class TintMap {
  readonly texture = new DataArrayTexture(null, SIZE, SIZE, TINTS.length)
  private readonly source = new Data3DTexture(null, TINT_SAMPLES, TINT_SAMPLES, TINTS.length)

  constructor(private readonly renderer: WebGLRenderer) {
    const { texture } = this
    texture.minFilter = texture.magFilter = LinearFilter
    texture.wrapS = texture.wrapT = RepeatWrapping
    texture.source.dataReady = false
    texture.needsUpdate = true
  }

  set({ cx, cz }: ColumnPosition, tints: Uint8Array) {
    this.source.image.data = tints.map((value) => LINEAR[value])
    const corner = new Vector3(modulo(cx * TINT_SAMPLES, SIZE), modulo(cz * TINT_SAMPLES, SIZE), 0)
    this.renderer.copyTextureToTexture(this.source, this.texture, null, corner)
  }
}

import { DataTexture, RGBAIntegerFormat, UnsignedIntType, Vector2, type WebGLRenderer } from 'three'

/** The widest texture that every WebGL2 device has. */
export const STORE_WIDTH = 2048
const WORDS = 4
const GROWTH = 1.15

const integerTexture = (width: number, height: number) =>
  new DataTexture(null, width, height, RGBAIntegerFormat, UnsignedIntType)

/** A growing array of 16-byte records that lives only on the GPU, as an integer texture. */
export class TexelStore {
  readonly uniform: { value: DataTexture }
  /** Describes the data of each write. It is never uploaded itself. */
  private readonly source = integerTexture(1, 1)
  private readonly target = new Vector2()

  constructor(
    private readonly renderer: WebGLRenderer,
    rows: number,
  ) {
    this.uniform = { value: this.allocate(rows) }
  }

  /** Writes four words a record, starting at record `first`. */
  write(first: number, words: Int32Array) {
    const end = first + words.length / WORDS
    this.reserve(Math.ceil(end / STORE_WIDTH))
    // At most three rectangles: the end of a row, whole rows, and the start of a row.
    for (let at = first; at < end;) {
      const x = at % STORE_WIDTH
      const width = Math.min(STORE_WIDTH - x, end - at)
      const height = width === STORE_WIDTH ? Math.floor((end - at) / STORE_WIDTH) : 1
      const data = new Uint32Array(words.buffer, words.byteOffset + (at - first) * WORDS * 4, width * height * WORDS)
      this.source.image = { data, width, height }
      this.renderer.copyTextureToTexture(
        this.source,
        this.uniform.value,
        null,
        this.target.set(x, (at - x) / STORE_WIDTH),
      )
      at += width * height
    }
  }

  dispose() {
    this.uniform.value.dispose()
  }

  private reserve(rows: number) {
    const old = this.uniform.value
    if (rows <= old.image.height) return
    const limit = this.renderer.capabilities.maxTextureSize
    if (rows > limit)
      throw new Error('The terrain in view does not fit on this graphics card. Lower the view distance.')
    this.uniform.value = this.allocate(Math.min(limit, Math.ceil(rows * GROWTH)))
    this.renderer.copyTextureToTexture(old, this.uniform.value)
    old.dispose()
  }

  private allocate(rows: number) {
    const texture = integerTexture(STORE_WIDTH, rows)
    texture.source.dataReady = false
    texture.needsUpdate = true
    this.renderer.initTexture(texture)
    return texture
  }
}

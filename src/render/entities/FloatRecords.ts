import type { WebGLRenderer } from 'three'
import { TexelStore } from '../terrain/TexelStore'

/** A list of four-float records that is made anew for each frame. */
export class FloatRecords {
  readonly store: TexelStore
  length = 0
  private floats = new Float32Array(1024)

  constructor(renderer: WebGLRenderer) {
    this.store = new TexelStore(renderer, 1)
  }

  push(a: number, b: number, c: number, d = 0) {
    const at = this.length++ * 4
    if (at === this.floats.length) {
      const old = this.floats
      this.floats = new Float32Array(at * 2)
      this.floats.set(old)
    }
    const { floats } = this
    floats[at] = a
    floats[at + 1] = b
    floats[at + 2] = c
    floats[at + 3] = d
  }

  /** Sends the records to the GPU, and empties the list. */
  upload() {
    this.store.write(0, new Int32Array(this.floats.buffer, 0, this.length * 4))
    this.length = 0
  }
}

import { Tile } from './Tile'

export type Painter = (tile: Tile) => void

/** What a feature may register in the page. */
export interface ArtApi {
  texture(name: string, paint: Painter): void
}

export type ArtFeature = (api: ArtApi) => void

const paintMissing: Painter = (tile) => tile.shade([0x3a2a4d, 0xb65fcf], (x, y) => ((x >> 2) ^ (y >> 2)) & 1)

/** Every feature's painters. Each texture is painted when it is first needed. */
export class Art {
  readonly painters = new Map<string, Painter>()
  private readonly tiles = new Map<string, Tile>()

  constructor(features: readonly ArtFeature[]) {
    for (const feature of features) feature({ texture: (name, paint) => void this.painters.set(name, paint) })
  }

  /** A name with no painter gives a chequered tile. */
  readonly tile = (name: string): Tile => {
    let tile = this.tiles.get(name)
    if (!tile) {
      this.tiles.set(name, (tile = new Tile(name, this.tile)))
      ;(this.painters.get(name) ?? paintMissing)(tile)
      tile.bleed()
    }
    return tile
  }
}

import type { SoundApi, SoundFeature } from '../../audio/api'
import type { BlockSelector } from '../../world/blocks/selector'
import { ANIMATION_FRAMES, FRAME_MARK } from '../../world/mesh/quadFormat'
import type { FigureArt } from '../../world/models/figureArt'
import type { Strip } from '../../world/resourcePack'
import type { AmbientHook, Sprayer } from './effects'
import { bleed, Tile } from './Tile'

export type Painter = (tile: Tile) => void
/** For an animated block it runs once a frame, with the same random numbers, and `phase` going from 0 towards 1. */
export type FramePainter = (tile: Tile, phase: number) => void

/** What a feature may register in the page. */
export interface ArtApi extends SoundApi {
  texture(name: string, paint: FramePainter): void
  /** A texture that no block or item names, for an entity or a particle. */
  sprite(name: string, paint: Painter): void
  /** A jointed model, for entities whose look names it. */
  figure<Joint extends string>(name: string, art: FigureArt<Joint>): void
  /** Adds to what a cue looks like. */
  particles(cue: string, spray: Sprayer): void
  /** Has blocks give cues by themselves, as a torch smokes. */
  ambient(selector: BlockSelector, hook: AmbientHook): void
}

export type ArtFeature = (api: ArtApi) => void

export const paintMissing: Painter = (tile) => tile.shade([0x3a2a4d, 0xb65fcf], (x, y) => ((x >> 2) ^ (y >> 2)) & 1)

/** Every feature's painters. Each texture is painted when it is first needed. */
export class Art {
  readonly painters = new Map<string, FramePainter>()
  readonly sprites = new Set<string>()
  readonly figures = new Map<string, FigureArt>()
  readonly sprayers = new Map<string, Sprayer[]>()
  readonly ambient: { selector: BlockSelector; hook: AmbientHook }[] = []
  /** The calls for sound, kept until its code has loaded. */
  readonly sounds: SoundFeature[] = []
  private readonly tiles = new Map<string, Tile>()

  constructor(features: readonly ArtFeature[]) {
    const texture: ArtApi['texture'] = (name, paint) => void this.painters.set(name, paint)
    const sprite: ArtApi['sprite'] = (name, paint) => {
      this.sprites.add(name)
      texture(name, paint)
    }
    for (const feature of features)
      feature({
        texture,
        sprite,
        figure: (name, art) => void this.figures.set(name, art as FigureArt),
        sound: (...args) => void this.sounds.push((api) => api.sound(...args)),
        hear: (...args) => void this.sounds.push((api) => api.hear(...args)),
        material: (...args) => void this.sounds.push((api) => api.material(...args)),
        madeOf: (...args) => void this.sounds.push((api) => api.madeOf(...args)),
        soundscape: (...args) => void this.sounds.push((api) => api.soundscape(...args)),
        particles: (cue, spray) => void this.sprayers.set(cue, [...(this.sprayers.get(cue) ?? []), spray]),
        ambient: (selector, hook) => void this.ambient.push({ selector, hook }),
      })
  }

  /** What a resource pack has for a texture. It paints nothing. */
  readonly stripOf: (name: string) => Strip | undefined = () => undefined

  /** A name with no painter gives a chequered tile. */
  readonly tile = (name: string): Tile => {
    let tile = this.tiles.get(name)
    if (!tile) {
      const [texture, frame = 0] = name.split(FRAME_MARK)
      this.tiles.set(name, (tile = new Tile(texture, this.tile)))
      ;(this.painters.get(texture) ?? paintMissing)(tile, Number(frame) / ANIMATION_FRAMES)
      bleed(tile.pixels)
    }
    return tile
  }
}

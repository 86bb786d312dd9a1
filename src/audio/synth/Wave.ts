import type { Random } from '../../world/generation/random'
import { lerp, smoothstep } from '../../world/math'
import { Buzz, HIGHEST_PITCH, Noise, Sine, type Source } from './sources'

/** A number, or the values that it glides through at even steps. */
export type Curve = number | readonly number[]

/** In seconds and hertz. */
export interface Part {
  pitch: Curve
  /** It has died away by then. */
  seconds: number
  at?: number
  gain?: number
  /** The time that it takes to rise. 0.003 by default. */
  attack?: number
  /** Its strength over its length, in place of dying away. */
  swell?: Curve
}

/** Moves, scales, transposes and stretches parts. */
export interface Shift {
  at?: number
  gain?: number
  pitch?: number
  stretch?: number
}

export interface Layer {
  source: Source
  at: number
  seconds: number
  /** Both take the share of its length that has passed. */
  pitchAt(share: number): number
  gainAt(share: number): number
}

const MAX_SECONDS = 12
const MAX_LAYERS = 8192
/** A part falls by 45 dB over its length. */
const DECAY = 5.2
/** The seconds by which a steady part of a loop overlaps its own start. */
const SEAM = 0.5

function valueAt(curve: Curve, share: number) {
  if (typeof curve === 'number') return curve
  const place = share * (curve.length - 1)
  return lerp(curve[Math.floor(place)], curve[Math.ceil(place)], place % 1)
}

/** What a recipe lays its parts on. They become samples later, a few at a time. */
export class Wave {
  constructor(
    readonly random: Random,
    private readonly loop: number,
    readonly layers: Layer[] = [],
    private readonly shift: Required<Shift> = { at: 0, gain: 1, pitch: 1, stretch: 1 },
  ) {}

  between(least: number, most: number) {
    return lerp(least, most, this.random.next())
  }

  /** The same wave, for parts that are to be shifted. */
  shifted({ at = 0, gain = 1, pitch = 1, stretch = 1 }: Shift) {
    const { shift } = this
    return new Wave(this.random, this.loop, this.layers, {
      at: shift.at + at * shift.stretch,
      gain: shift.gain * gain,
      pitch: shift.pitch * pitch,
      stretch: shift.stretch * stretch,
    })
  }

  /** A band of noise. A `q` of 0.5 is a broad rush, and one of 20 a whistle. */
  noise({ q = 1, ...part }: Part & { q?: number }) {
    return this.add(new Noise(this.random.int(0, 2 ** 31), q), part)
  }

  /** A band of noise that lasts all through a loop, with no seam. */
  steady({ pitch, q, gain }: Pick<Part, 'pitch' | 'gain'> & { q?: number }) {
    const seconds = this.loop + SEAM
    const steps = Math.round(seconds * 16)
    const swell = Array.from({ length: steps + 1 }, (_, i) =>
      Math.sqrt(Math.min(1, Math.min(i, steps - i) / 16 / SEAM)),
    )
    return this.noise({ pitch, q, gain, seconds, swell })
  }

  /** A sine, and with `overtones`, the strengths of its second, third and further harmonics. */
  tone({ overtones = [], ...part }: Part & { overtones?: readonly number[] }) {
    for (const [i, gain] of [1, ...overtones].entries()) this.shifted({ gain, pitch: i + 1 }).add(new Sine(), part)
    return this
  }

  /** A struck body. `modes` are the ratios at which it rings: the higher, the weaker and the shorter. */
  strike({ modes, brightness = 0.6, ...part }: Part & { modes: readonly number[]; brightness?: number }) {
    for (const [i, ratio] of modes.entries()) {
      const gain = brightness ** i * this.between(0.7, 1)
      this.shifted({ gain, pitch: ratio }).add(new Sine(), { ...part, seconds: part.seconds / ratio ** 0.6 })
    }
    return this
  }

  /** A voice or a creak: pulses at `pitch`, uneven by `jitter`, in a body that rings at `formants`. */
  buzz({ formants, q = 6, jitter = 0.02, ...part }: Part & { formants: number[]; q?: number; jitter?: number }) {
    const shifted = formants.map((pitch) => pitch * this.shift.pitch)
    return this.add(new Buzz(shifted, q, () => 1 + this.between(-jitter, jitter)), part)
  }

  /** Air in water. It rises in pitch as it nears the surface, and a small one is soon over. */
  bubble({ pitch, ...part }: Omit<Part, 'seconds' | 'pitch'> & { pitch: number }) {
    return this.tone({ ...part, pitch: [pitch, pitch * this.between(1.3, 2)], seconds: 0.025 + 45 / pitch })
  }

  /**
   * Repeats a grain at random times, strengths and pitches, up to `spread` octaves either way.
   * In a loop they are even. Otherwise they thin out and fade.
   */
  scatter(
    {
      count,
      seconds = this.loop,
      at = 0,
      spread = 0.5,
    }: { count: number; seconds?: number; at?: number; spread?: number },
    grain: (wave: Wave) => void,
  ) {
    for (let i = 0; i < count; i++) {
      const share = (i + this.random.next()) / count
      const isEven = seconds === this.loop
      const gain = this.between(0.45, 1) ** 2 * (isEven ? 1 : 1 - share * 0.8)
      const time = seconds * (isEven ? this.random.next() : share ** 1.5)
      grain(this.shifted({ at: at + time, gain, pitch: 2 ** this.between(-spread, spread) }))
    }
    return this
  }

  private add(source: Source, { pitch, at = 0, gain = 1, attack = 0.003, swell, ...part }: Part) {
    const { shift, layers } = this
    const [start, seconds] = [shift.at + at * shift.stretch, part.seconds * shift.stretch]
    const pitches = [pitch].flat().map((hertz) => hertz * shift.pitch)
    const strengths = [swell ?? 1].flat().map((strength) => strength * gain * shift.gain)
    if (!(start >= 0 && seconds > 0 && start + seconds <= MAX_SECONDS))
      throw new Error(`A part must lie between 0 and ${MAX_SECONDS} seconds.`)
    if (!(pitches.length > 0 && pitches.every((hertz) => hertz > 0) && strengths.every(Number.isFinite)))
      throw new Error('A part needs a pitch above 0, and a gain that is a number.')
    if (layers.length >= MAX_LAYERS) throw new Error(`A sound may have at most ${MAX_LAYERS} parts.`)
    if (Math.max(...pitches) > HIGHEST_PITCH) return this

    const rise = Math.min(0.9, Math.max(attack, 0.001) / part.seconds)
    const fall = (share: number) =>
      swell === undefined && share > rise ? Math.exp((DECAY * (rise - share)) / (1 - rise)) : 1
    const release = swell === undefined ? 0.2 : rise
    layers.push({
      source,
      at: start,
      seconds,
      pitchAt: (share) => valueAt(pitches, share),
      gainAt: (share) =>
        valueAt(strengths, share) * smoothstep(0, rise, share) * fall(share) * smoothstep(0, release, 1 - share),
    })
    return this
  }
}

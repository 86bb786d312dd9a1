import { createNoise2D } from 'simplex-noise'
import { hashText, Random } from './random'

export type Field = (x: number, z: number) => number

/** Smooth noise from about -1 to 1, with features `wavelength` blocks apart and each octave half as large. */
export function fractalNoise(seed: number, purpose: string, wavelength: number, octaves = 1): Field {
  const random = new Random(hashText(purpose, seed))
  const noise = createNoise2D(random.next)
  // Simplex noise is zero at its origin, which would make every world alike around the spawn.
  const offsets = Array.from({ length: octaves }, () => [random.next() * 256, random.next() * 256])
  const total = 2 - 2 / (1 << octaves)
  return (x, z) => {
    let sum = 0
    for (let octave = 0; octave < octaves; octave++) {
      const frequency = (1 << octave) / wavelength
      sum += noise(x * frequency + offsets[octave][0], z * frequency + offsets[octave][1]) / (1 << octave)
    }
    return sum / total
  }
}

/** A curve through points `[input, output]` in rising order of input, level beyond its ends. */
export function curve(...points: (readonly [number, number])[]) {
  return (input: number) => {
    if (input <= points[0][0]) return points[0][1]
    for (let i = 1; i < points.length; i++) {
      const [toInput, toOutput] = points[i]
      if (input >= toInput) continue
      const [fromInput, fromOutput] = points[i - 1]
      return fromOutput + ((toOutput - fromOutput) * (input - fromInput)) / (toInput - fromInput)
    }
    return points[points.length - 1][1]
  }
}

/** Sharp crests from 0 to 1. Each octave is strongest on the crests of the last, which leaves the valleys smooth. */
export function ridgedNoise(seed: number, purpose: string, wavelength: number, octaves: number): Field {
  const layers = Array.from({ length: octaves }, (_, i) => fractalNoise(seed, `${purpose} ${i}`, wavelength / (1 << i)))
  const total = 2 - 2 / (1 << octaves)
  return (x, z) => {
    let sum = 0
    let strength = 1
    for (let octave = 0; octave < octaves; octave++) {
      const crest = (1 - Math.abs(layers[octave](x, z))) ** 2 * strength
      sum += crest / (1 << octave)
      strength = Math.min(1, crest * 2)
    }
    return sum / total
  }
}

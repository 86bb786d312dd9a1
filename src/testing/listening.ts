import { SAMPLE_RATE } from '../audio/format'

const decibels = (amplitude) => 20 * Math.log10(amplitude)

/** `loudness` is that of the loudest tenth of a second, in decibels. */
export function measure(samples) {
  const window = SAMPLE_RATE / 10
  let [peak, sum, power, most, steepest] = [0, 0, 0, 0, 0]
  for (let i = 0; i < samples.length; i++) {
    peak = Math.max(peak, Math.abs(samples[i]))
    steepest = Math.max(steepest, Math.abs(samples[i] - samples[i && i - 1]))
    sum += samples[i]
    power += samples[i] ** 2 - (i < window ? 0 : samples[i - window] ** 2)
    most = Math.max(most, power)
  }
  const seconds = samples.length / SAMPLE_RATE
  return {
    seconds,
    peak,
    steepest,
    offset: Math.abs(sum / samples.length),
    loudness: decibels(Math.sqrt(most / window)),
  }
}

/** The power at one frequency, by Goertzel's method. */
export function powerAt(samples, hertz) {
  const twiceCosine = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE)
  let [last, before] = [0, 0]
  for (let i = 0; i < samples.length; i++) {
    const next = samples[i] + twiceCosine * last - before
    before = last
    last = next
  }
  return last ** 2 + before ** 2 - twiceCosine * last * before
}

/** The share of the power in each octave from 100 Hz to 12.8 kHz. */
export function octavesOf(samples) {
  const powers = [0, 1, 2, 3, 4, 5, 6].map((octave) =>
    Array.from({ length: 40 }, (_, i) => 100 * 2 ** (octave + i / 40)).reduce(
      (sum, hertz) => sum + powerAt(samples, hertz) * hertz,
      0,
    ),
  )
  const total = powers.reduce((sum, power) => sum + power)
  return powers.map((power) => power / total)
}

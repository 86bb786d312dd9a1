import { TEXELS } from '../../world/blocks/shapes'

/** A cut-out texel shows if its alpha is at least this. */
export const CUTOUT_ALPHA = 128

/** Halves a square RGBA image. Colours are averaged as light, by their squares, so that detail does not darken. */
function halve(pixels: Uint8ClampedArray, size: number) {
  const half = new Uint8ClampedArray(size * size)
  for (let at = 0; at < half.length; at++) {
    const [texel, channel] = [at >> 2, at & 3]
    const first = (Math.floor(texel / (size / 2)) * 2 * size + (texel % (size / 2)) * 2) * 4 + channel
    const [a, b, c, d] = [pixels[first], pixels[first + 4], pixels[first + size * 4], pixels[first + size * 4 + 4]]
    half[at] = channel === 3 ? (a + b + c + d) / 4 : Math.sqrt((a * a + b * b + c * c + d * d) / 4)
  }
  return half
}

const alphasOf = (pixels: Uint8ClampedArray) => pixels.filter((_, at) => at % 4 === 3)

export const coverageOf = (pixels: Uint8ClampedArray) =>
  alphasOf(pixels).filter((alpha) => alpha >= CUTOUT_ALPHA).length / (pixels.length / 4)

/** Makes the most opaque texels solid and the rest clear, so that `coverage` of the image shows. */
function withCoverage(pixels: Uint8ClampedArray, coverage: number) {
  const alphas = alphasOf(pixels)
  const byAlpha = [...alphas.keys()].sort((a, b) => alphas[b] - alphas[a])
  const result = pixels.slice()
  byAlpha.forEach((texel, rank) => (result[texel * 4 + 3] = rank < Math.round(coverage * alphas.length) ? 255 : 0))
  return result
}

/** A tile at 16, 8, 4, 2 and 1 texels. A cut-out keeps its coverage, so far leaves neither thin out nor vanish. */
export function mipmapsOf(pixels: Uint8ClampedArray) {
  const levels = [pixels]
  for (let size = TEXELS; size > 1; size /= 2) levels.push(halve(levels.at(-1)!, size))
  const alphas = alphasOf(pixels)
  const isCutout = alphas.includes(0) && alphas.every((alpha) => alpha === 0 || alpha === 255)
  return isCutout ? levels.map((level) => withCoverage(level, coverageOf(pixels))) : levels
}

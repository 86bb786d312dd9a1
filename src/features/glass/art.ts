import type { ArtFeature } from '../../render/art/Art'
import { rampAround } from '../../render/art/colour'
import { inset } from '../../render/art/patterns'
import { GLASS_COLOURS } from './content'

const CLEAR = [0x86aebf, 0xa3c8d4, 0xc3e0e6, 0xdff2f2, 0xffffff]

const frame = (x: number, y: number) => (inset(x, y) > 0 ? null : x === 15 || y === 15 ? 1 : 3)
const glint = (x: number, y: number) =>
  (x + y === 7 && inset(x, y) >= 2) || (x + y === 10 && inset(x, y) >= 4) || (x + y === 24 && inset(x, y) >= 2)
    ? 4
    : null

export const glassArt: ArtFeature = ({ texture }) => {
  texture('glass', (tile) => tile.shade(CLEAR, (x, y) => frame(x, y) ?? glint(x, y)))

  for (const [name, colour] of Object.entries(GLASS_COLOURS))
    texture(`${name}_stained_glass`, (tile) => {
      const ramp = rampAround(colour)
      tile.shade(ramp, () => 2, 115)
      tile.shade(ramp, glint, 160)
      tile.shade(ramp, frame, 200)
    })
}

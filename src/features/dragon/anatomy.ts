import { TEXELS } from '../../world/blocks/shapes'
import { clamp } from '../../world/math'
import type { Triple } from '../../world/models/model'

// What the dragon's figure and its hit boxes must agree on. Both are measured from the middle of its trunk.

/** In texels: the length of one link of the neck or the tail, and where those two start. */
export const LINK = 12
export const NAPE: Triple = [0, 4, -22]
export const RUMP: Triple = [0, 2, 24]

/** How far each link is turned up from the last, in radians. The neck's last is the head. */
export const BENDS = {
  flying: { neck: [0.25, 0, -0.15, -0.15, -0.05], tail: [0, 0, 0, 0, 0, 0, 0, 0] },
  perched: { neck: [0.3, -0.55, -0.6, -0.3, 0.7], tail: [-0.35, -0.3, -0.15, 0.05, 0.2, 0.3, 0.3, 0.3] },
}
type Posture = keyof typeof BENDS

/** How far it rolls into a turn of so many radians a second. */
export const bankOf = (turning: number) => clamp(turning * 0.7, -0.6, 0.6)

/** The far end of each link, in blocks. `way` is -1 for a chain that runs forwards. */
function endsOf([, y, z]: Triple, bends: readonly number[], way: number) {
  let angle = 0
  return bends.map((bend): Triple => {
    angle += bend
    return [0, (y += Math.sin(angle) * LINK) / TEXELS, (z += Math.cos(angle) * LINK * way) / TEXELS]
  })
}

/** A box that can be hit, and its middle in each posture. In blocks. */
export interface Limb {
  part: 'head' | 'neck' | 'body' | 'wing' | 'tail'
  width: number
  height: number
  at: Record<Posture, Triple>
}

const along = (chain: 'neck' | 'tail', link: number) => {
  const endIn = (posture: Posture) =>
    endsOf(chain === 'neck' ? NAPE : RUMP, BENDS[posture][chain], chain === 'neck' ? -1 : 1)[link]
  return { flying: endIn('flying'), perched: endIn('perched') }
}

/** The head comes first. */
export const LIMBS: readonly Limb[] = [
  { part: 'head', width: 2, height: 1.8, at: along('neck', 4) },
  { part: 'neck', width: 1.9, height: 1.6, at: along('neck', 1) },
  { part: 'body', width: 3, height: 2.6, at: { flying: [0, -0.2, 0], perched: [0, -0.2, 0] } },
  ...[1, 4, 7].map((link): Limb => ({ part: 'tail', width: 2.2, height: 1.5, at: along('tail', link) })),
  ...[-1, 1].flatMap((side): Limb[] => [
    { part: 'wing', width: 2.8, height: 2, at: { flying: [side * 2.3, 0.7, 0.5], perched: [side * 1.6, 1.4, 0.4] } },
    { part: 'wing', width: 3, height: 2.9, at: { flying: [side * 5, 0.7, 0.5], perched: [side * 2.6, 0.4, 1.4] } },
  ]),
]

import { columnKey } from '../../world/coords'
import { hashPlace, hashText, Random } from '../../world/generation/random'
import { boundsAround, boundsOf, shareGround, type Bounds } from './bounds'
import type { BareLand, Plan, Structure } from './structure'

/** A plan that stands. */
export interface Standing extends Plan {
  structure: Structure
  bounds: Bounds
}

interface Region {
  /** The ground that each of its plots could take. */
  plots: Bounds[]
  /** Worked out when something first comes within reach of a plot. */
  standing?: Standing | null
  lastQuestion: number
}

/** How many regions are remembered. */
const KEPT = 64
/** Plans are large, so a region is forgotten sooner if so many questions have been about others. */
const KEPT_FOR_QUESTIONS = 512

/** Where one kind of structure stands. Each lies wholly within its region. */
export class Regions {
  private readonly seed: number
  private readonly known = new Map<number, Region>()
  private questions = 0

  constructor(
    readonly structure: Structure,
    worldSeed: number,
    private readonly land: BareLand,
    private readonly isInTheWay: (standing: Standing) => boolean,
  ) {
    const { name, region, reach } = structure
    if (region <= 2 * reach) throw new Error(`The region of ${name} must be more than twice its reach.`)
    this.seed = hashText(name, worldSeed)
  }

  regionOf(coordinate: number) {
    return Math.floor(coordinate / this.structure.region)
  }

  /** Adds those that come within `gap` of some ground to `found`. */
  collect(ground: Bounds, gap: number, found: Standing[]) {
    this.questions++
    for (let rz = this.regionOf(ground.min.z - gap); rz <= this.regionOf(ground.max.z + gap); rz++)
      for (let rx = this.regionOf(ground.min.x - gap); rx <= this.regionOf(ground.max.x + gap); rx++) {
        const { plots, standing } = this.regionAt(rx, rz)
        if (standing === undefined && !plots.some((plot) => shareGround(plot, ground, gap))) continue
        const one = this.standingIn(rx, rz)
        if (one && shareGround(one.bounds, ground, gap)) found.push(one)
      }
  }

  standingIn(rx: number, rz: number) {
    const region = this.regionAt(rx, rz)
    if (region.standing === undefined) region.standing = this.planOneOf(region.plots)
    return region.standing
  }

  private regionAt(rx: number, rz: number) {
    let region = this.known.get(columnKey(rx, rz))
    if (region) return Object.assign(region, { lastQuestion: this.questions })
    const { region: side, reach, tries = 1, allows } = this.structure
    const random = new Random(hashPlace(this.seed, rx, rz))
    const within = (index: number) => index * side + random.int(reach, side - 1 - reach)
    const spots = Array.from({ length: tries }, () => ({ x: within(rx), z: within(rz) }))
    const allowed = spots.filter(({ x, z }) => allows?.(x, z, this.seed) ?? true)
    region = { plots: allowed.map((spot) => boundsAround(spot, reach)), lastQuestion: this.questions }
    for (const [key, { lastQuestion }] of this.known)
      if (this.questions - lastQuestion > KEPT_FOR_QUESTIONS) this.known.delete(key)
    if (this.known.size >= KEPT) this.known.delete(this.known.keys().next().value!)
    this.known.set(columnKey(rx, rz), region)
    return region
  }

  private planOneOf(plots: readonly Bounds[]) {
    const { structure, land } = this
    const { name, reach, biomes } = structure
    for (const { min, max } of plots) {
      const [x, z] = [min.x + reach, min.z + reach]
      if (biomes && !(biomes as readonly string[]).includes(land.biomeAt(x, z))) continue
      const plan = structure.plan({ x, z, land, random: new Random(hashPlace(this.seed, x, 1, z)) })
      if (!plan) continue
      const bounds = boundsOf(plan.pieces.flatMap(({ bounds }) => [bounds.min, bounds.max]))
      if (bounds.min.x < min.x || bounds.min.z < min.z || bounds.max.x > max.x || bounds.max.z > max.z)
        throw new Error(`The ${name} at ${x} ${z} goes beyond its reach of ${reach}.`)
      const standing = { ...plan, structure, bounds }
      if (!this.isInTheWay(standing)) return standing
    }
    return null
  }
}

import {
  BufferGeometry,
  Color,
  CustomBlending,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  Vector3,
} from 'three'
import type { BeamSpan } from '../world/beams'
import { WORLD_HEIGHT, type Vec3 } from '../world/coords'
import { randomAt } from '../world/generation/random'
import { clamp } from '../world/math'
import { mayWait } from './drawWhenCompiled'

const MOST_VERTICES = 8192
const RAYS = 44
const BEAM_PIECES = 24
const [HALO, CORE] = [new Color(0.35, 0.16, 0.9), new Color(0.6, 1.3, 1.2)]

const WHITE = new Color(1.6, 1.6, 1.6)
/** In blocks. Further away a pillar is widened, so that it never grows too thin to see. */
const TRUE_WIDTH_WITHIN = 70
/** The blocks over which a pillar fades out above the top of the world. */
const TIP = 48
/** In blocks, and blocks a second. They are drawn only where they are near enough to tell apart. */
const PULSES = { count: 8, gap: 7, length: 3.5, speed: 5 }

/** How a ribbon differs from a mere glow. Both are shares of its strength. */
interface Body {
  /** What is left at its edges. */
  edge?: number
  /** How much it hides of what lies behind, so that it keeps its colour against a bright sky. */
  cover?: number
}

/** The corners of a ribbon that is bright along its middle: which end, and which side. */
const CORNERS = [-1, 1].flatMap((side) => [
  [0, 0],
  [1, 0],
  [1, side],
  [0, 0],
  [1, side],
  [0, side],
])

/** Beams and rays of light. Each frame, call `begin`, add them, and call `end`. Times are in seconds. */
export class Radiance extends Mesh<BufferGeometry, MeshBasicMaterial> {
  private used = 0
  private readonly scratch = { start: new Vector3(), way: new Vector3(), across: new Vector3(), corner: new Vector3() }
  private readonly tint = new Color()

  constructor() {
    // Colours are premultiplied, so what has no alpha only adds light.
    const light = { blending: CustomBlending, blendSrc: OneFactor, transparent: true, depthWrite: false, fog: false }
    super(
      new BufferGeometry(),
      mayWait(new MeshBasicMaterial({ ...light, vertexColors: true, side: DoubleSide, forceSinglePass: true })),
    )
    for (const [name, size] of Object.entries({ position: 3, color: 4 }))
      this.geometry.setAttribute(name, new Float32BufferAttribute(MOST_VERTICES * size, size))
    Object.assign(this, { name: 'radiance', frustumCulled: false, visible: false, renderOrder: 1 })
  }

  /** Everything is measured from the eye, so that it keeps its shape far from the origin. */
  begin(eye: Vec3) {
    this.position.copy(eye)
    this.used = 0
  }

  /** Pulses run along it towards its end. */
  addBeam(from: Vec3, to: Vec3, now: number) {
    const { start, way } = this.scratch
    start.subVectors(from, this.position)
    way.subVectors(to, from).divideScalar(BEAM_PIECES)
    for (let piece = 0; piece < BEAM_PIECES; piece++, start.add(way)) {
      const [near, far] = [piece, piece + 1].map((at) => 0.7 + 0.3 * Math.sin(at * 1.3 - now * 9))
      this.addRibbon(HALO, [near * 0.7, far * 0.7], [0.5, 0.5])
      this.addRibbon(CORE, [near * 0.16, far * 0.16], [near, far])
    }
  }

  /** They break out one by one, and lengthen, as `share` goes from 0 to 1. */
  addRays(middle: Vec3, share: number, now: number) {
    const { start, way } = this.scratch
    start.subVectors(middle, this.position)
    for (let ray = 0; ray < RAYS * share; ray++) {
      const [tilt, turn, size] = [0, 1, 2].map((i) => randomAt(1, ray, i))
      const grown = clamp((RAYS * share - ray) / 3, 0, 1)
      const length = (10 + 26 * size) * (0.5 + share / 2) * grown
      way.setFromSphericalCoords(length, Math.acos(tilt * 2 - 1), turn * 2 * Math.PI + now * (size - 0.5) * 0.4)
      this.addRibbon(ray % 2 ? HALO : CORE, [0.1, length * (ray % 2 ? 0.13 : 0.05)], [0.45, 0])
    }
  }

  /** A shaft of colour with a white-hot core and a halo, from a block to the top of the world. Pulses climb it. */
  addPillar(block: Vec3, spans: readonly BeamSpan[], now: number) {
    const { tint, position: eye } = this
    const { start, way } = this.scratch
    const [x, z] = [block.x + 0.5 - eye.x, block.z + 0.5 - eye.z]
    const widthAt = (y: number) => Math.max(1, Math.hypot(x, y - eye.y, z) / TRUE_WIDTH_WITHIN)

    const addLength = (from: number, to: number, strengths: number[]) => {
      const widths = (width: number) => [width * widthAt(from), width * widthAt(to)]
      const scaled = (share: number) => strengths.map((strength) => strength * share)
      start.set(x, from - eye.y, z)
      way.set(0, to - from, 0)
      this.addRibbon(tint, widths(0.6), scaled(0.5 + 0.06 * Math.sin(now * 2)), { cover: 0.6 })
      this.addRibbon(tint, widths(0.19), scaled(1.1), { edge: 0.8, cover: 0.85 })
      this.addRibbon(WHITE, widths(0.09), scaled(0.4))
    }
    for (const [i, [y, colour]] of spans.entries()) {
      tint.set(colour)
      const [from, to] = [y + (i === 0 ? 0.8 : 0), spans[i + 1]?.[0] ?? WORLD_HEIGHT]
      // It is parted where it comes nearest, since its width changes evenly between its ends.
      const level = clamp(eye.y + TRUE_WIDTH_WITHIN / 2, from, to)
      if (level > from) addLength(from, level, [1, 1])
      if (level < to) addLength(level, to, [1, 1])
      if (to === WORLD_HEIGHT) addLength(to, to + TIP, [1, 0])
    }

    if (spans.length === 0 || Math.hypot(x, z) > TRUE_WIDTH_WITHIN) return
    for (let pulse = 0; pulse < PULSES.count; pulse++) {
      const climbed = pulse * PULSES.gap + ((now * PULSES.speed) % PULSES.gap)
      const length = Math.min(climbed, PULSES.length)
      start.set(x, block.y + 0.8 + climbed - length - eye.y, z)
      way.set(0, length, 0)
      this.addRibbon(WHITE, [0.06, 0.19], [0, 0.3 * (1 - climbed / (PULSES.count * PULSES.gap))], { edge: 0.5 })
    }
  }

  end() {
    const { position, color } = this.geometry.attributes
    this.geometry.setDrawRange(0, this.used)
    position.needsUpdate = color.needsUpdate = this.visible = this.used > 0
  }

  override dispose() {
    this.geometry.dispose()
    this.material.dispose()
  }

  /** From `scratch.start` along `scratch.way`, facing the eye. */
  private addRibbon({ r, g, b }: Color, widths: number[], strengths: number[], { edge = 0, cover = 0 }: Body = {}) {
    const { start, way, across, corner } = this.scratch
    const { position, color } = this.geometry.attributes
    if (this.used + CORNERS.length > MOST_VERTICES) return
    across.crossVectors(start, way).normalize()
    for (const [end, side] of CORNERS) {
      const { x, y, z } = corner
        .copy(start)
        .addScaledVector(way, end)
        .addScaledVector(across, side * widths[end])
      const strength = strengths[end] * (side === 0 ? 1 : edge)
      position.setXYZ(this.used, x, y, z)
      color.setXYZW(this.used++, r * strength, g * strength, b * strength, cover * strength)
    }
  }
}

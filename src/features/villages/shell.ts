import { behind, SIDES, type Side } from '../shapes/directions'
import { ifSolid, type Paint } from '../structures/paints'
import type { Pen } from '../structures/Pen'
import { FLOWERS, platform, type Frame } from './ground'
import { isArid, type Look } from './styles'

/** The ground is at 0, so a plinth shows under the walls. */
export const FLOOR = 1
export const STOREY = 4

export interface Shell {
  frame: Frame
  look: Look
  /** The y of the walls' highest blocks. */
  top: number
  /** The heights at which walls have windows. */
  windows: readonly number[]
  pane?: string
  hasShutters?: boolean
  /** The sides that have walls. All by default. */
  sides?: readonly Side[]
}

/** Paints a cell `along` one wall from its north or west end, and `out` from it. */
export function wallPen(pen: Pen, [x0, z0, x1, z1]: Frame, side: Side) {
  const isLengthwise = side === 'north' || side === 'south'
  const put = (along: number, y: number, out: number, paint: Paint) => {
    if (isLengthwise) pen.set(x0 + along, y, side === 'north' ? z0 - out : z1 + out, paint)
    else pen.set(side === 'west' ? x0 - out : x1 + out, y, z0 + along, paint)
  }
  return { put, last: isLengthwise ? x1 - x0 : z1 - z0, axis: isLengthwise ? 'x' : 'z' }
}

/** Where a wall that ends at `last` has its windows or its door. A long one has a post in the middle. */
export const baysOf = (last: number) => (last === 4 ? [2] : [2, last - 2])

export const laid = (post: string, axis: string) => (post.endsWith('_log') ? `${post}[axis=${axis}]` : post)
export const shutter = ({ wood }: Look, facing: Side) => `${wood}_trapdoor[open=true,facing=${facing}]`
export const HANGING_LAMP = 'lantern[hanging=true]'

/** A plinth, a floor, and framed walls around an empty room. */
export function drawShell(pen: Pen, shell: Shell) {
  const { frame, look, top, windows, pane = 'glass_pane', hasShutters, sides = SIDES } = shell
  const [x0, z0, x1, z1] = frame
  pen.box(x0 + 1, FLOOR, z0 + 1, x1 - 1, top, z1 - 1, 'air')
  platform(pen, frame, FLOOR, look.stone, look)
  pen.box(x0 + 1, FLOOR, z0 + 1, x1 - 1, FLOOR, z1 - 1, `${look.wood}_planks`)
  for (const side of SIDES) {
    const { put, last, axis } = wallPen(pen, frame, side)
    const isShared = !sides.includes(side)
    for (let along = 0; along <= last; along++) {
      const isPost = along === 0 || along === last || (last === 8 && along === 4)
      for (let y = FLOOR + 1; y <= top; y++) {
        const isBeam = y === top || (y === FLOOR + STOREY && top === 2 * STOREY)
        put(along, y, 0, isPost ? look.post : isBeam ? laid(look.post, axis) : look.wall)
      }
    }
    for (const bay of isShared ? [] : baysOf(last))
      for (const y of windows) {
        put(bay, y, 0, pane)
        if (hasShutters) for (const along of [bay - 1, bay + 1]) put(along, y, 1, shutter(look, side))
      }
  }
}

/** A box of flowers under a window of the front, at `y`. */
export function drawFlowerBox(pen: Pen, x: number, y: number, z: number, look: Look) {
  const palette = {
    G: 'grass_block',
    F: FLOWERS,
    n: shutter(look, 'north'),
    w: shutter(look, 'west'),
    e: shutter(look, 'east'),
  }
  pen.blueprint([' n |wGe', ' | F'], palette, [x - 1, y - 2, z - 2])
}

export function drawDoor(pen: Pen, x: number, z: number, { wood }: Look) {
  pen.box(x - 1, FLOOR + 2, z - 1, x + 1, FLOOR + 2, z - 1, 'air')
  pen.set(x, FLOOR + 1, z, `${wood}_door[facing=south]`)
  pen.set(x, FLOOR + 2, z, `${wood}_door[facing=south,half=upper]`)
  pen.set(x - 1, FLOOR + 2, z - 1, 'wall_torch[facing=north]')
}

/** The sides down to which each kind of roof slopes. */
const SLOPES = { long: ['north', 'south'], gabled: ['west', 'east'], hipped: SIDES, flat: [] } as const
export type Roof = keyof typeof SLOPES

/** Stairs from eaves one block beyond the walls up to a ridge, with gables. Each course is `pitch` blocks high. */
export function drawRoof(pen: Pen, shell: Pick<Shell, 'frame' | 'look' | 'top' | 'sides'>, roof: Roof, pitch = 1) {
  const { frame, look, top, sides = SIDES } = shell
  const [x0, z0, x1, z1] = frame
  if (roof === 'flat') return drawTerrace(pen, frame, top + 1, look)
  pen.eachPlace(sides.includes('west') ? x0 - 1 : x0 + 1, z0 - 1, x1 + 1, z1 + 1, (x, z) => {
    const inFrom = { north: z - z0 + 1, south: z1 + 1 - z, west: x - x0 + 1, east: x1 + 1 - x }
    const down = (SLOPES[roof] as readonly Side[]).reduce((a, b) => (inFrom[b] < inFrom[a] ? b : a))
    const course = inFrom[down]
    const y = top + course * pitch
    const isRidge = course === inFrom[behind(down)]
    const depth = Math.min(...Object.values(inFrom))
    const isGable = depth === 1 && roof !== 'hipped'
    const tiles = depth === 0 && roof !== 'hipped' && !isArid(look) ? look.wood : look.roof
    if (depth > 0) pen.box(x, top + 1, z, x, y - 1, z, isGable ? look.wall : 'air')
    else if (course > 0) pen.set(x, y - 1, z, `${tiles}_stairs[half=top,facing=${down}]`)
    if (isGable && isRidge && course > 3) pen.set(x, y - 2, z, 'glass_pane')
    if (course > 0 && (pitch > 1 || (isRidge && depth > 0))) pen.set(x, y - 1, z, `${look.roof}_slab[type=double]`)
    pen.set(x, y, z, isRidge ? `${tiles}_slab` : `${tiles}_stairs[facing=${behind(down)}]`)
  })
}

/** A flat roof with a parapet, on beams whose ends show. */
function drawTerrace(pen: Pen, frame: Frame, y: number, look: Look) {
  const [x0, z0, x1, z1] = frame
  pen.box(x0, y, z0, x1, y, z1, look.wall)
  pen.box(x0 + 1, y, z0 + 1, x1 - 1, y, z1 - 1, 'terracotta')
  for (const side of SIDES) {
    const { put, last, axis } = wallPen(pen, frame, side)
    for (let along = 0; along <= last; along++) {
      put(along, y + 1, 0, ifSolid(undefined, along % last === 0 ? 'chiseled_sandstone' : `${look.post}_slab`))
      if (axis === 'x' && along % 2 === 1) put(along, y, 1, `${look.wood}_slab`)
    }
  }
}

/** Cloth in stripes that run from front to back. */
export const stripes =
  ({ dye }: Look): Paint =>
  (_, x) =>
    `${x % 2 ? 'white' : dye}_wool`

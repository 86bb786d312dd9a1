import type { EditableBlocks } from '../BlockView'
import type { Vec3 } from '../coords'
import type { Face, FaceName } from '../faces'
import type { WritingSurface } from '../writing'
import type { FluidDefinition } from './fluid'
import type { Signal } from './signal'

/** The values of one block state, such as `{ axis: 'y' }`. */
export type Properties = Readonly<Record<string, string>>

/** A value that is the same for every state of a block, or a function of the state. */
export type ByState<T> = T | ((properties: Properties) => T)

/** `[minX, minY, minZ, maxX, maxY, maxZ]`. Definitions give it in sixteenths of a block. */
export type Box = readonly [number, number, number, number, number, number]

export type ToolKind = 'pickaxe' | 'axe' | 'shovel' | 'hoe' | 'sword' | 'shears'

/** A number, or the least and the most of a random one. */
export type Amount = number | readonly [min: number, max: number]

/** One line of what a block gives. Each is rolled by itself, in order. */
export interface Drop {
  item: string
  /** 1 by default. */
  count?: Amount
  /** From 0 to 1, which is the default. */
  chance?: number
  /** It comes only with this kind of tool. */
  tool?: ToolKind
  /** When it comes, the lines after it do not. */
  isInstead?: boolean
  fortune?: Fortune
}

/** How a drop grows with the level of a tool's fortune. */
export interface Fortune {
  /** By 2 up to `level + 1`. Each factor is half as likely as none. */
  multiplies?: boolean
  /** Up to so many more for each level, and `most` in all. */
  adds?: number
  most?: number
  /** In place of its chance, for the levels from 1. */
  chances?: readonly number[]
  /** The line is rolled once more for each level. */
  repeats?: boolean
}

export type Pass = 'opaque' | 'cutout' | 'translucent'

/** The colours that the terrain supplies, in the order of their layers in the tint map. */
export const TINTS = ['grass', 'foliage', 'water'] as const
export type Tint = (typeof TINTS)[number]

export const SWAYS = ['whole', 'rooted', 'upper', 'stalk'] as const
type Sway = (typeof SWAYS)[number]

export const PUSH_REACTIONS = ['moves', 'breaks', 'stays'] as const

/** A texture's name, or its name with a number of quarter turns. */
export type TextureUse = string | { name: string; turns: number }

/** One texture all round, or one for each face. A named face wins over `side` and `end`, and those over `all`. */
export type Textures = string | Partial<Record<FaceName | 'side' | 'end' | 'all', TextureUse>>

/** One piece of a block that is no cube. */
export type ModelPart =
  | {
      box: Box
      /** Defaults to the block's textures. */
      textures?: Textures
      /** The texels `[left, top, right, bottom]` that a face shows. By default, those behind it in a whole cube. */
      crop?: Partial<Record<FaceName, readonly [number, number, number, number]>>
      /** The only faces to draw. All six by default. */
      faces?: readonly FaceName[]
      /** Its faces show from behind too, as a flat sheet needs. */
      isTwoSided?: boolean
      /** Moves each corner after it has its texels, for parts that lean or turn. Works in sixteenths. */
      transform?: (corner: Vec3) => Vec3
    }
  | {
      /** Two upright sheets that cross, as plants have. */
      cross: true
      textures?: string
    }

/** One state of a block, as hooks see it. */
export interface BlockState {
  readonly id: number
  readonly block: BlockDefinition
  readonly properties: Properties
}

/** What a block's rules may ask about the place where it stands, or is about to. */
export interface Surroundings {
  /** With `then`, the block on that side of the neighbour. The block is not told when that one changes. */
  neighbour(face: Face, then?: Face): BlockState
  /** Whether the neighbour on that side turns a whole solid face this way. */
  isSupportedFrom(face: Face): boolean
}

export interface Placement extends Surroundings {
  /** The side that was clicked, of the block that was clicked. */
  face: Face
  /** Where the click landed within the new block's cell, from 0 to 1. */
  point: Vec3
  /** The player's, in radians. */
  yaw: number
  /** The horizontal direction in which the player looks. */
  facing: Face
  /** Like `facing`, but up or down if the player looks more that way than along. */
  looking: Face
  isSneaking: boolean
}

/** A right click on a block. Clients predict it, so it must depend on nothing but these. */
interface BlockUse {
  world: EditableBlocks
  position: Vec3
  state: BlockState
  /** The horizontal direction in which the player looks. */
  facing: Face
}

export interface BlockDefinition {
  name: string
  /** The values of each property. The first is its default. */
  properties?: Readonly<Record<string, readonly string[]>>
  /** Properties that last only while the world is open, such as a lid that someone holds up. Saves get their defaults. */
  unsaved?: readonly string[]
  /** Properties that build files do not know. A state's name shows them only when they differ from their defaults. */
  unlisted?: readonly string[]
  /** Properties of build files that follow from its surroundings. They may be written, and are not kept. */
  implied?: readonly string[]
  /** A cube by default. */
  shape?: ByState<'cube' | 'fluid' | 'none' | readonly ModelPart[]>
  /** By default, the texture with the block's own name. */
  textures?: ByState<Textures>
  /** How the textures' alpha is drawn. Only an opaque cube hides its neighbours and stops all light. */
  pass?: Pass
  tint?: Tint
  /** Its textures are painted as a cycle of frames. */
  isAnimated?: boolean
  /**
   * How the wind moves a `cutout` block: `whole` like leaves, `rooted` at its foot, as the `upper` half of a rooted
   * plant, or as a `stalk` of any height.
   */
  sway?: ByState<Sway>
  /** See-through cubes of one group show no faces between them. By default each block is its own group. */
  group?: string
  /** The red, green and blue light that it gives, each from 0 to 15. */
  light?: ByState<readonly [number, number, number]>
  /** The textures that are drawn at full brightness. By default all of them, if it gives light. */
  glowing?: readonly string[]
  /** Light levels lost on entering it. Above 0, it also dims sunlight that falls straight down. */
  lightFilter?: number
  /** By default, the boxes of the shape. */
  collision?: ByState<readonly Box[]>
  /** What the crosshair hits. By default, the boxes of the shape. */
  outline?: ByState<readonly Box[]>
  /** Scales the time to dig it: 0 is at once and `Infinity` is never. 1 by default. */
  hardness?: number
  /** How much it weakens a blast: stone has 6, and water 100. Its hardness by default. */
  blastResistance?: number
  /** The kind of tool that digs it faster. */
  tool?: ToolKind
  /** It drops nothing without its tool, of at least this level: 0 is wood or gold, 1 stone, 2 iron and 3 diamond. */
  harvestLevel?: number
  /** Rails, torches and their like stand on it, though its top is only a rim. */
  bears?: boolean
  /** Placing a block here takes its place. */
  replaceable?: ByState<boolean>
  /** The share of speed that is kept on it, before air slows a body too. 0.6 by default, and 0.98 on ice. */
  slipperiness?: number
  /** A body that stands in its cell keeps only this share of its speed sideways, each tick. */
  drag?: number
  /** A player inside it can climb. */
  climbable?: boolean
  /** A body inside it makes only this share of each move, sideways and vertically, and keeps no momentum. */
  entangles?: readonly [number, number]
  /**
   * Hurts a body that reaches into its cell, in half hearts, and may set it on fire for some ticks. An opaque cube
   * hurts one that stands on it without sneaking.
   */
  harm?: { amount: number; cause: string; ignites?: number }
  /** The share of a fall's damage that is taken on it. 1 by default. */
  fallDamage?: number
  /** The share of its speed with which a body that falls on it comes back up, unless it sneaks. */
  bounce?: number
  /** For `shape: 'fluid'`. It behaves like water by default. */
  fluid?: FluidDefinition
  /** How readily fire starts beside it, and how readily fire consumes it, each from 0 to 100. */
  flammability?: readonly [catches: number, burns: number]
  /** Its part in circuits. */
  signal?: ByState<Signal>
  /** It passes no signal on, though it is an opaque cube. False has it conduct, though it is not one. */
  insulates?: boolean
  /**
   * What it does before a piston. By default it `stays` if it is as hard as obsidian, `breaks` if it is no obstacle or
   * needs support or another half, and else `moves`. A block with a block entity never moves.
   */
  whenPushed?: ByState<(typeof PUSH_REACTIONS)[number]>
  /** Where the `lines` of its block data are drawn. */
  writing?: ByState<WritingSurface>
  /** A flat texture for its item, in place of a picture of the block. */
  icon?: string
  /** The state that the picture of its item shows, where the default would not do. */
  iconProperties?: Properties
  /** The item that stands for it, when that is not one of its own name. `false` for none. */
  item?: string | false
  /** What it gives when it is harvested or breaks, if that is not one of its item. */
  drops?: ByState<Drop | readonly Drop[] | null>
  /** What silk touch gets in place of its drops and its experience. `true` is one of its item. */
  silkTouch?: ByState<boolean | Drop>
  /** The experience that a player gets for harvesting it. */
  experience?: Amount
  tags?: readonly string[]
  /** The state that a player places, as `name[property=value]`, or nothing to refuse. */
  place?(placement: Placement): string | undefined
  /**
   * The state that results when its item is placed into this very block, as when two slabs join.
   * `face` is the side of this block that was clicked, or nothing if the click was on a neighbour.
   */
  combine?(properties: Properties, face: Face | undefined): string | undefined
  /** A second block that a player places with it, such as the top of a door. That one has none itself. */
  companion?(properties: Properties): { face: Face; properties: Properties } | undefined
  /** The properties that follow from its neighbours, such as a fence's arms. Asked on placing and when one changes. */
  adapt?(surroundings: Surroundings, properties: Properties): Properties
  /** Answers a right click, and says whether it did. If not, or if the player sneaks with an item, the item is used. */
  use?(use: BlockUse): boolean
  /** Whether it can stand here. It is asked before placing, and whenever a neighbour changes. */
  survives?(surroundings: Surroundings, properties: Properties): boolean
}

export const resolve = <T>(value: ByState<T>, properties: Properties) =>
  typeof value === 'function' ? (value as (properties: Properties) => T)(properties) : value

/** Takes a state, or the definition of a block or an item. */
export const hasTag = (thing: BlockState | Pick<BlockDefinition, 'name' | 'tags'>, tag: string) =>
  ('name' in thing ? thing : thing.block).tags?.includes(tag) ?? false

export const isReplaceable = ({ block, properties }: BlockState) => Boolean(resolve(block.replaceable, properties))

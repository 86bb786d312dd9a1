import type { Aura } from '../world/boosts'
import type { Build, Placement } from '../world/Build'
import type { ColumnPosition, SectionPosition, Vec3 } from '../world/coords'
import type { Cue } from '../world/cues'
import type { EntityLook } from '../world/entityLook'
import type { TerrainRecipe } from '../world/generation/terrain'
import type { Hull } from '../world/physics/body'
import type { Action } from '../world/player/actions'
import type { Outfit } from '../world/player/bearing'
import type { Inventory } from '../world/player/inventory'
import type { GameMode } from '../world/player/modes'
import type { Look, Player } from '../world/player/Player'
import type { Statistics } from '../world/progress'
import type { SectionData } from '../world/Section'
import type { WorldSettings } from '../world/settings'
import type { Weather } from '../world/weather'
import type { Piece } from './buildPieces'
import type { Bulletin } from './bulletins'
import type { Edition } from './edition'

export const MAX_TEXT_LENGTH = 1024
/** The most columns that one client may follow: more than the widest view needs. */
export const MAX_SUBSCRIPTIONS = 4096

export const WATCH_PLACES = ['main', 'inset'] as const

/** Whose eyes a player looks through, and in which picture. */
export interface Watching {
  name: string
  place: (typeof WATCH_PLACES)[number]
}

/** Something that the simulation answers with a `reply`. */
export type Request =
  | { type: 'command'; text: string }
  | { type: 'complete'; text: string }
  | { type: 'chat'; text: string }
  | { type: 'setBlock'; position: Vec3; block: string }
  /** A paste is these three, with as many pieces as it takes. Only the last changes the world. */
  | { type: 'beginPaste'; position: Vec3; size: Build['size']; placement: Placement }
  | { type: 'piece'; piece: Piece }
  | { type: 'endPaste' }
  | { type: 'copy'; a: Vec3; b: Vec3 }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'watch'; watching: Watching | null }
  /** See `SKIN_TEXT`. */
  | { type: 'skin'; skin: string }
  | { type: 'save' }
  | { type: 'export' }
  | { type: 'statistics' }
  /** Does nothing, but its reply shows that everything sent before it is done. */
  | { type: 'sync' }

export interface WantedColumn extends ColumnPosition {
  /** The `hashOfSection` of each changed section that the client has from before, and 0 for the rest. */
  known?: number[]
}

export type ClientMessage =
  | { type: 'action'; sequence: number; action: Action }
  | { type: 'request'; id: number; request: Request }
  | { type: 'subscribe'; columns: WantedColumn[] }
  | { type: 'unsubscribe'; columns: ColumnPosition[] }
  /** Answers `travelled`. */
  | { type: 'arrived'; crossing: number }
  /** Answers a `ping`. It goes no further than the server's socket. */
  | { type: 'pong'; sentAt: number }

export interface EntitySnapshot {
  id: number
  type: string
  /** The middle of its underside. */
  position: Vec3
  /** What its type tells of it, such as the `block` of a `falling_block`. */
  data?: Readonly<Record<string, unknown>>
}

export interface EntityState extends EntitySnapshot {
  look?: EntityLook
  /** The size of one that the crosshair can hit. */
  hull?: Hull
  /** While anyone sits on it: the id in each seat, or 0. */
  riders?: readonly number[]
}

/** The `data` of another player: what changes rarely. */
export type PlayerData = Outfit & { name: string; effects?: Aura }

/** What has become of the entities near a client since it last heard. */
export interface EntityNews {
  type: 'entities'
  /** Counts the simulation's ticks, so that moves can be replayed at the pace at which they were made. */
  tick: number
  appeared: EntityState[]
  changed: EntityState[]
  /** `id, x, y, z` for each that has only moved. */
  moved: number[]
  /** `id, yaw, pitch` for each but a player that has turned, in `turnStepsOf` it to the whole way round. */
  turned: number[]
  /**
   * For each player who has moved or turned: their id less the one before it, their steps along x, y and z, and their
   * `packLook`.
   */
  strides: number[]
  /** `id, packBearing(…) | packCrack(…)` for each player for whom that has changed. */
  bearings: number[]
  /** Those that are gone, or out of range. */
  left: number[]
  /** `id, x, y, z` for each of those that is to fly to a place before it vanishes. */
  taken: number[]
}

/** A passenger's view may turn with a vehicle, and would show coarse steps. */
export const turnStepsOf = ({ riders }: Pick<EntityState, 'riders'>) => (riders ? 2048 : 128)

export const noEntityNews = (tick: number): EntityNews => ({
  type: 'entities',
  tick,
  appeared: [],
  changed: [],
  moved: [],
  turned: [],
  strides: [],
  bearings: [],
  left: [],
  taken: [],
})

/** What a block entity's type tells clients of it, such as the `lines` of a sign. */
export type BlockData = Readonly<Record<string, unknown>>

/** By `slotInColumn`, with null where there is none any more. */
export type BlockDataChanges = [slot: number, data: BlockData | null][]

export interface ChatMessage {
  /** The player who wrote it, or null for the game itself. */
  from: string | null
  /** Only in a whisper: the one player, beside its writer, who gets it. */
  to?: string
  text: string
}

/** Someone who is in the world now, near or far. */
export interface RosterEntry {
  entityId: number
  name: string
  /** They may use cheats. In a world on one's own device, everyone is one. */
  isOperator: boolean
  mode: GameMode
  /** The round trip in milliseconds, or 0 where it is not known. */
  ping: number
}

export interface SaveStatus {
  /** There are changed blocks that are not yet durable. */
  hasUnsavedChanges: boolean
  /** Why the last save failed, or null if it did not. */
  error: string | null
}

export interface Welcome {
  type: 'welcome'
  entityId: number
  recipe: TerrainRecipe
  /** Left out for a client on the same device, which shares the simulation's content. */
  edition?: Edition
  player: Player & { name: string }
  time: number
  settings: WorldSettings
  weather: Weather
}

/** How a partly typed command could go on. */
export interface Completion {
  /** Each suggestion takes the place of the text from this index on. */
  start: number
  suggestions: string[]
  /** How the command is used, once it is named. */
  usage: string
  /** What is wrong with the words that are already finished, if anything. */
  problem: string
}

export interface Answer {
  text: string
  /** Those that the request changed. */
  columns: ColumnPosition[]
  completion?: Completion
  statistics?: Statistics
  file?: Uint8Array
  build?: Build
}

export type Reply = { type: 'reply'; id: number } & (Answer | { error: string })

interface Disconnect {
  type: 'disconnect'
  reason: string
  /** The cause will pass, as a restart or an overload does, so the client tries again by itself. */
  comesBack?: boolean
}

export type ServerMessage =
  | Welcome
  | Reply
  /** Answers a subscription with the sections that differ from generated terrain, from the bottom up. A number is a `known` hash that still holds. */
  | ({ type: 'column'; changed: (SectionData | number | null)[] } & ColumnPosition)
  /** A whole section: it has changed for the first time, or in very many cells. */
  | ({ type: 'section'; data: SectionData } & SectionPosition)
  /** Changes to a section that the client has, in order. Each is `packEdit(cell, state)`. */
  | ({ type: 'edits'; edits: number[] } & SectionPosition)
  /** Follows `column` with all of its block data, if it has any, and later brings what has changed. */
  | ({ type: 'blockData'; changes: BlockDataChanges } & ColumnPosition)
  /** The player after the action numbered `acknowledged`. `inventory` is left out while it stays the same. */
  | { type: 'player'; acknowledged: number; player: Omit<Player, 'inventory'>; inventory?: Inventory }
  /** The player is in another dimension, which the `player` in the same batch names. Nothing is subscribed any more. */
  | { type: 'travelled'; crossing: number }
  | { type: 'time'; time: number }
  | { type: 'settings'; settings: WorldSettings }
  | { type: 'weather'; weather: Weather }
  | EntityNews
  /** `left` has entity ids. Where it is null, `changed` is everyone. */
  | { type: 'roster'; changed: RosterEntry[]; left: number[] | null }
  /** Once for each player who has a skin of their own, and again when it changes. See `SKIN_TEXT`. */
  | { type: 'skin'; name: string; skin: string }
  /** The eye and look of the player who is watched, whenever they change. */
  | ({ type: 'watched'; tick: number; pose: Vec3 & Look } & Watching)
  | { type: 'unwatched' }
  | { type: 'cue'; cue: Cue }
  | { type: 'bulletin'; bulletin: Bulletin }
  | ({ type: 'chat' } & ChatMessage)
  | ({ type: 'saveStatus' } & SaveStatus)
  | Disconnect
  /** A server's sign of life, each second. `roundTrip` is what the last one took, in milliseconds. */
  | { type: 'ping'; sentAt: number; roundTrip: number }
  /** From the client's own transport: the connection is lost, and a `welcome` or a `disconnect` will follow. */
  | { type: 'interrupted'; reason: string }

export const packEdit = (cell: number, state: number) => (state << 15) | cell
export const cellOfEdit = (edit: number) => edit & 0x7fff
export const stateOfEdit = (edit: number) => edit >>> 15

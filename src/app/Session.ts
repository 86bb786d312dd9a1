import type { Client } from '../client/Client'
import type { GameHandle } from '../client/GameHandle'
import type { TerrainLink } from '../client/TerrainLink'
import type { Ticker } from '../client/Ticker'
import type { Art } from '../render/art/Art'
import type { WorldOptions } from '../storage/WorldLibrary'
import type { WorldStore } from '../storage/WorldStore'
import type { MeshTables } from '../world/mesh/MeshTables'

export interface FrameStats {
  framesPerSecond: number
  drawCalls: number
  triangles: number
}

/** One open world in a page, with its workers. */
export interface Session {
  readonly handle: GameHandle
  readonly client: Client
  readonly ticker: Ticker
  readonly terrain: TerrainLink
  readonly art: Art
  readonly tables: MeshTables
  /** The canvas keeps this up to date. */
  readonly stats: FrameStats
  /** An image URL for an item. */
  iconOf(item: string): string
  setPaused(paused: boolean): void
  /** Saves if it can, and frees everything either way. */
  dispose(): Promise<void>
}

export interface SessionOptions {
  world: WorldOptions
  /** Left out for a world in memory. */
  save?: { name: string; store: WorldStore }
  /** Absolute URLs. */
  plugins: string[]
}

export type StartSession = (options: SessionOptions) => Promise<Session>

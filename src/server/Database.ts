import type { WorldStore } from '../storage/WorldStore'

/** The version of the tables, and of the records that only a server has. Worlds have their own. See docs/saves.md. */
export const DATABASE_VERSION = 1

export const newerDatabase = (what: string) =>
  new Error(`${what} was written by a newer version of Blockwild. Update the server to open it.`)

/** One world's records, which no other process can write until `release`. */
export interface Claim {
  /** What the simulation saves, and an export holds. */
  world: WorldStore
  /** What only the server knows, such as accounts, bans and the edit log. It is never exported. */
  server: WorldStore
  release(): Promise<void>
}

/** Another process has the world. */
export class WorldTaken extends Error {}

/** Its code marks it as no reason to give a player. */
export class DatabaseFailure extends Error {
  readonly code = 'DATABASE_FAILURE'
}

/** Where a server keeps its worlds. */
export interface Database {
  /** Rejects with `WorldTaken` while another process has the world. `onLost` is called if it is ever taken away. */
  claim(world: string, onLost: (reason: string) => void): Promise<Claim>
  /** A value that all processes agree on, such as an invite: the first that any of them has offered. */
  agreeOn(key: string, offer: string): Promise<string>
  /** Changes such a value for all processes. */
  replace(key: string, value: string): Promise<void>
  /** Only a database on another machine knows these two. It does not answer just now. */
  readonly isFailing?: boolean
  /** It has not confirmed the claim for so long that another process may get it. */
  isInDoubt?(world: string): boolean
  close(): Promise<void>
}

import type { ComponentType, ReactNode } from 'react'
import type { Ears } from '../audio/placing'
import type { Client } from '../client/Client'
import type { GameHandle } from '../client/GameHandle'
import type { HorizonLink } from '../client/HorizonLink'
import type { Stores } from '../client/stores'
import type { TerrainLink } from '../client/TerrainLink'
import type { Ticker } from '../client/Ticker'
import type { Identity } from '../net/joinServer'
import type { JoinLink } from '../protocol/joinLink'
import type { Art } from '../render/art/Art'
import type { WorldOptions } from '../storage/WorldLibrary'
import type { WorldStore } from '../storage/WorldStore'
import type { Boosts, EffectDefinition, EnchantmentDefinition } from '../world/boosts'
import type { Content } from '../world/content'
import type { ItemStack } from '../world/player/inventory'
import type { Item } from '../world/items'
import type { MeshTables } from '../world/mesh/MeshTables'
import type { Covering } from '../world/models/skin'
import type { ResourcePack } from '../world/resourcePack'
import type { Builder } from './Builder'
import type { CommandLine } from './CommandLine'
import type { Frames } from './Frames'
import type { UiSlot } from './slots'

export interface FrameStats {
  framesPerSecond: number
  drawCalls: number
  triangles: number
}

export interface Items {
  readonly names: readonly string[]
  /** An image URL. `useItemIcon` gives the one that a compass or a clock shows now. */
  iconOf(item: string, frame?: string): string
  /** Four colours from its icon, as `#rrggbb`, from dark to light. */
  coloursOf(item: string): string[]
  factsOf(item: string): Item
  readonly enchantments: ReadonlyMap<string, EnchantmentDefinition>
  readonly effects: ReadonlyMap<string, EffectDefinition>
  readonly screens: Content['screens']
  /** What a stack's own enchantments add to a boost. */
  boostOf(stack: ItemStack, boost: keyof Boosts): number
  /** What features have to say of stacks. The interface supplies the words. */
  readonly tooltips: readonly TooltipOf<never>[]
}

/** A line under a stack's name. */
export interface Note {
  text: string
  /** Its colour. Muted by default. */
  tone?: 'magic' | 'good' | 'harmful'
}

/** Gives a feature's lines for any stack: none, for most. Screen readers get them too. */
export type TooltipOf<Words> = (stack: ItemStack, words: Words) => readonly Note[]

/** The component for each type of screen that a block can open. */
export type BlockScreens = Readonly<Record<string, ComponentType>>

/** One open world in a page, with its workers. */
export interface Session {
  /** Left out for a world on this device. */
  readonly server?: ServerOptions
  readonly handle: GameHandle
  readonly client: Client
  readonly ticker: Ticker
  readonly terrain: TerrainLink
  readonly horizon: HorizonLink
  readonly art: Art
  readonly tables: MeshTables
  /** The canvas keeps this up to date. */
  readonly stats: FrameStats
  /** Where the camera is. The canvas keeps this up to date too. */
  readonly ears: Ears
  /** `frames.capture()` gives a picture of the scene. */
  readonly frames: Frames
  /** A small JPEG of such a picture. Closing waits for it. */
  thumbnailOf(frame: HTMLCanvasElement): Promise<Uint8Array>
  /** The element behind which the inset is drawn, while there is one. */
  readonly inset: { frame: HTMLElement | null }
  /** It comes with the session, since React would show a lazy one no sooner than 300 ms after its fallback. */
  readonly Canvas: ComponentType<{ session: Session; children: ReactNode }>
  /** The defaults of the slots that show only in a world. */
  readonly parts: Partial<Record<UiSlot, ComponentType>>
  readonly screens: BlockScreens
  readonly items: Items
  /** Takes what is typed into the chat. It comes with the session, so the title screen loads without it. */
  readonly commandLine: CommandLine
  readonly builder: Builder
  /** The same session with other `art` and icons, so that whatever was made from those is made again. */
  dressedIn(pack: ResourcePack | null, skin: Covering | null): Session
  /** Keeps the world told of the player's skin, until the function that it returns is called. */
  shareSkin(stores: Stores): () => void
  setPaused(paused: boolean): void
  /** Saves if it can, and frees everything either way. */
  dispose(): Promise<void>
}

export interface ServerOptions {
  link: JoinLink
  identity: Identity
}

export interface SessionOptions {
  /** In place of a world in this page. */
  server?: ServerOptions
  world: WorldOptions
  /** Left out for a world in memory. */
  save?: { name: string; store: WorldStore }
  /** Absolute URLs. */
  plugins: string[]
}

export type StartSession = (options: SessionOptions) => Promise<Session>

import { createStore, type StoreApi } from 'zustand/vanilla'
import type { RosterEntry, Watching } from '../protocol/messages'
import type { Vec3 } from '../world/coords'
import { OVERWORLD } from '../world/dimensions'
import type { Covering } from '../world/models/skin'
import { EMPTY_INVENTORY, type Inventory, type ItemStack } from '../world/player/inventory'
import { ABILITIES, type GameMode } from '../world/player/modes'
import type { Selection } from '../world/player/selecting'
import type { Death } from '../world/player/vitals'
import type { Sidebar } from '../world/progress'
import type { OpenScreen } from '../world/screens/definition'
import { DEFAULT_SETTINGS, type WorldSettings } from '../world/settings'
import type { WeatherKind } from '../world/weather'
import type { ActiveEffect } from './activeEffects'
import type { Boss } from './GameHandle'
import type { RidingState } from './Rides'
import type { Settings } from './settings'
import { firstUiState, type Perspective, type UiState } from './uiState'

/** What changes rarely. Position and look change every frame, so they are read from the handle instead. */
interface PlayerState {
  mode: GameMode
  health: number
  hunger: number
  armour: number
  air: number
  experience: number
  level: number
  /** Towards the next level, from 0 to 1. */
  levelProgress: number
  isBurning: boolean
  effects: readonly ActiveEffect[]
  /** Null while the player lives. */
  death: Death | null
  /** Where a death has scattered the player's things, until they are back there or five minutes have passed. */
  belongings: (Vec3 & { dimension: string }) | null
  flying: boolean
  isSleeping: boolean
  dimension: string
  /** How far a portal has got with taking them across, from 0 to 1. */
  crossing: number
  /** Null on foot. */
  riding: RidingState | null
  /** The one that is near. */
  boss: Boss | null
  /** The names of those that are earned. */
  achievements: readonly string[]
  /** The box that bulk edits work on. */
  selection: Selection | null
}

interface InventoryState {
  /** The player's own, by the numbers of `SLOTS`. */
  slots: Inventory
  selectedSlot: number
  /** What the crafting grid would make. */
  result: ItemStack | null
  /** What a block has opened. */
  screen: OpenScreen | null
}

export interface GameState {
  player: PlayerState
  world: WorldSettings & { weather: WeatherKind }
  /** Everyone in the world, and this player's own entry, which is null while no world is open. */
  players: {
    all: readonly RosterEntry[]
    me: RosterEntry | null
    watching: Watching | null
    sidebar: Sidebar | null
    /** The bodies of those who have a skin of their own, by name. */
    skins: ReadonlyMap<string, Covering>
  }
  inventory: InventoryState
  settings: Settings
  ui: UiState
}

export const watchesInMain = ({ players }: GameState) => players.watching?.place === 'main'

/** A spectator has no body to look at. */
export const shownPerspective = ({ ui, player }: GameState): Perspective =>
  ABILITIES[player.mode].isGhost ? 'first' : ui.perspective

export type Stores = { [Name in keyof GameState]: StoreApi<GameState[Name]> }

export function createStores(settings: StoreApi<Settings>, hasMenu: boolean): Stores {
  return {
    settings,
    player: createStore<PlayerState>(() => ({
      mode: 'survival',
      health: 0,
      hunger: 0,
      armour: 0,
      air: 0,
      experience: 0,
      level: 0,
      levelProgress: 0,
      isBurning: false,
      effects: [],
      death: null,
      belongings: null,
      flying: false,
      isSleeping: false,
      dimension: OVERWORLD,
      crossing: 0,
      riding: null,
      boss: null,
      achievements: [],
      selection: null,
    })),
    world: createStore<GameState['world']>(() => ({ ...DEFAULT_SETTINGS, weather: 'clear' })),
    players: createStore<GameState['players']>(() => ({
      all: [],
      me: null,
      watching: null,
      sidebar: null,
      skins: new Map(),
    })),
    inventory: createStore<InventoryState>(() => ({
      slots: EMPTY_INVENTORY,
      selectedSlot: 0,
      result: null,
      screen: null,
    })),
    ui: createStore<UiState>(() => firstUiState(hasMenu)),
  }
}

/** One store that mirrors all of them, for selectors. */
export function combineStores(stores: Stores) {
  const read = () => Object.fromEntries(Object.entries(stores).map(([name, store]) => [name, store.getState()]))
  const combined = createStore(() => read() as unknown as GameState)
  for (const store of Object.values(stores)) store.subscribe(() => combined.setState(read()))
  return combined
}

/** Sets the state only if some value differs, so that nothing renders for nothing. */
export function patch<State extends object>(store: StoreApi<State>, values: Partial<State>) {
  const state = store.getState()
  if (Object.entries(values).some(([key, value]) => state[key as keyof State] !== value)) store.setState(values)
}

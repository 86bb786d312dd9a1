// The types that every entry of the package exports.
export type { ActiveEffect } from './client/activeEffects'
export type { Input } from './client/Controls'
export type {
  Boss,
  GameEvents,
  GameHandle,
  MapSnapshot,
  PasteOptions,
  PlayerHandle,
  WorldHandle,
} from './client/GameHandle'
export type { RidingState } from './client/Rides'
export type { MarkedFace, Marks } from './world/marks'
export type { BlockData, ChatMessage, Completion, EntitySnapshot, RosterEntry, Watching } from './protocol/messages'
export type { Build } from './world/Build'
export type { Vec3 } from './world/coords'
export type { Cue } from './world/cues'
export type { Inventory, ItemStack } from './world/player/inventory'
export type { GameMode } from './world/player/modes'
export type { AchievementDefinition, Sidebar as SidebarState, Statistic, Statistics } from './world/progress'
export type { Difficulty, WorldSettings } from './world/settings'
export type { Death } from './world/player/vitals'
export type { Precipitation as PrecipitationKind, WeatherKind } from './world/weather'
export type { Selection } from './world/player/selecting'

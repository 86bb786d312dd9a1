// The entry `blockwild`. Every name here is promised to hosts: see CHANGELOG.md.
export type { SeedLink } from './app/App'
export type { Builder, BuilderNotice, BuilderState } from './app/Builder'
export type { ErrorListener } from './app/Contained'
export {
  useBuilder,
  useCommandCompletion,
  useFeatureScreen,
  useFrameStats,
  useGame,
  useGameActions,
  useGameInput,
  useGameEvent,
  useGameState,
  useInsetFrame,
  useItemIcon,
  useItems,
  useOpenScreen,
  usePluginNames,
  useRecipeBook,
  useRecipes,
  useSlot,
  type GameActions,
} from './app/hooks'
export type { GameInput } from './app/input/Actions'
export type { GameAction } from './app/input/actionTable'
export { usePadPrompts, type PadOffer } from './app/input/pad/usePadPrompts'
export { useIdentityCode } from './app/online/useIdentityCode'
export { useServers, type SavedServer } from './app/online/useServers'
export { useServerStatus, type ServerHealth } from './app/online/useServerStatus'
export type { JoinOptions } from './app/online/visit'
export type { GameComponents } from './app/slots'
export type { PadButton } from './client/input/gamepad'
export type { Quality, Settings } from './client/settings'
export type { GameState } from './client/stores'
export type { Device, Obstacle, Perspective, Screen, ServerVisit, Views } from './client/uiState'
export { Game, type GameProps } from './embed/Game'
export { Sound } from './embed/Sound'
export type * from './publicTypes'
export { indexedDbStorage } from './storage/indexedDbStorage'
export type { WorldInfo, WorldOptions } from './storage/listing'
export { memoryStorage, type Entries, type WorldStorage } from './storage/WorldStorage'
export { BuildingHud } from './ui/building/BuildingHud'
export { BuildingScreen } from './ui/building/BuildingScreen'
export { PlayerList } from './ui/company/PlayerList'
export { PlayersMenu } from './ui/company/PlayersMenu'
export { InsetFrame, WatchNotice } from './ui/company/watchParts'
export { BossBar } from './ui/hud/BossBar'
export { Captions } from './ui/hud/Captions'
export { Chat } from './ui/hud/Chat'
export { Crosshair } from './ui/hud/Crosshair'
export { DebugOverlay } from './ui/hud/DebugOverlay'
export { EffectIcons, EffectList, NauseaOverlay } from './ui/hud/effects'
export { FireOverlay } from './ui/hud/FireOverlay'
export { Hints } from './ui/hud/Hints'
export { Hotbar } from './ui/hud/Hotbar'
export { HurtFlash } from './ui/hud/HurtFlash'
export { ModeNotice } from './ui/hud/ModeNotice'
export { NowPlaying } from './ui/hud/NowPlaying'
export { ArrivalScreen, PortalOverlay } from './ui/hud/portals'
export { Reconnecting } from './ui/hud/Reconnecting'
export { ResumePrompt } from './ui/hud/ResumePrompt'
export { RideBars, RideHint } from './ui/hud/riding'
export { SaveWarning } from './ui/hud/SaveWarning'
export { ScreenshotNotice } from './ui/hud/ScreenshotNotice'
export { SleepOverlay } from './ui/hud/SleepOverlay'
export { AirBar, ArmourBar, ExperienceBar, HealthBar, HungerBar } from './ui/hud/vitalBars'
export { BlockPicker } from './ui/inventory/BlockPicker'
export { BlockScreen } from './ui/inventory/BlockScreen'
export { InventoryScreen } from './ui/inventory/InventoryScreen'
export { ContainerScreen, ProgressArrow, Slot, SlotGrid, SlotScreen } from './ui/inventory/kit'
export { BackupOffer } from './ui/menus/BackupOffer'
export { CreateWorld } from './ui/menus/CreateWorld'
export { DeathScreen } from './ui/menus/DeathScreen'
export { DropTarget } from './ui/menus/DropTarget'
export { EndingScreen } from './ui/menus/EndingScreen'
export { IdentityScreen } from './ui/menus/IdentityScreen'
export { JoinServer } from './ui/menus/JoinServer'
export { LoadingScreen } from './ui/menus/LoadingScreen'
export { NoticeScreen } from './ui/menus/NoticeScreen'
export { PauseMenu } from './ui/menus/PauseMenu'
export { ServerList } from './ui/menus/ServerList'
export { SettingField } from './ui/menus/settings/SettingField'
export { SettingsMenu } from './ui/menus/SettingsMenu'
export { Splash } from './ui/menus/Splash'
export { TitlePlayer } from './ui/menus/TitlePlayer'
export { TitleScreen } from './ui/menus/TitleScreen'
export { WorldList } from './ui/menus/WorldList'
export type { SomeStrings } from './ui/mergeStrings'
export { PadGlyph } from './ui/pad/PadGlyph'
export { PadKeyboard } from './ui/pad/PadKeyboard'
export { PadPrompts } from './ui/pad/PadPrompts'
export { AchievementsScreen } from './ui/progress/AchievementsScreen'
export { AchievementToast } from './ui/progress/AchievementToast'
export { Sidebar } from './ui/progress/Sidebar'
export { StatisticsScreen } from './ui/progress/StatisticsScreen'
export { ENGLISH, type Strings } from './ui/strings'
export { TouchControls } from './ui/touch/TouchControls'
export { useKeyBindings, useKeyName } from './ui/useKeys'
export { useDisplayName, useStrings } from './ui/useStrings'
export { Button } from './ui/widgets/Button'
export { Dialog } from './ui/widgets/Dialog'
export { ItemSlot } from './ui/widgets/ItemSlot'
export { SLOTS } from './world/player/inventory'

import { BuildingHud } from './building/BuildingHud'
import { BuildingScreen } from './building/BuildingScreen'
import { PlayerList } from './company/PlayerList'
import { PlayersMenu } from './company/PlayersMenu'
import { InsetFrame, WatchNotice } from './company/watchParts'
import { CraftingHint } from './guide/CraftingHint'
import { BossBar } from './hud/BossBar'
import { Captions } from './hud/Captions'
import { Chat } from './hud/Chat'
import { Crosshair } from './hud/Crosshair'
import { DebugOverlay } from './hud/DebugOverlay'
import { EffectIcons, EffectList, NauseaOverlay } from './hud/effects'
import { FireOverlay } from './hud/FireOverlay'
import { Hints } from './hud/Hints'
import { Hotbar } from './hud/Hotbar'
import { HurtFlash } from './hud/HurtFlash'
import { ModeNotice } from './hud/ModeNotice'
import { ArrivalScreen, PortalOverlay } from './hud/portals'
import { Reconnecting } from './hud/Reconnecting'
import { ResumePrompt } from './hud/ResumePrompt'
import { RideBars, RideHint } from './hud/riding'
import { SaveWarning } from './hud/SaveWarning'
import { NowPlaying } from './hud/NowPlaying'
import { ScreenshotNotice } from './hud/ScreenshotNotice'
import { SleepOverlay } from './hud/SleepOverlay'
import { AirBar, ArmourBar, ExperienceBar, HealthBar, HungerBar } from './hud/vitalBars'
import { BlockPicker } from './inventory/BlockPicker'
import { BlockScreen } from './inventory/BlockScreen'
import { InventoryScreen } from './inventory/InventoryScreen'
import { DeathScreen } from './menus/DeathScreen'
import { EndingScreen } from './menus/EndingScreen'
import { IdentityScreen } from './menus/IdentityScreen'
import { PauseMenu } from './menus/PauseMenu'
import { AchievementsScreen } from './progress/AchievementsScreen'
import { AchievementToast } from './progress/AchievementToast'
import { Sidebar } from './progress/Sidebar'
import { StatisticsScreen } from './progress/StatisticsScreen'
import { TouchControls } from './touch/TouchControls'

/** The default parts that show only in a world. They come with its session, so the title screen loads without them. */
export const PLAY_PARTS = {
  Crosshair,
  Hotbar,
  HealthBar,
  HungerBar,
  ArmourBar,
  AirBar,
  ExperienceBar,
  RideBars,
  RideHint,
  HurtFlash,
  FireOverlay,
  NauseaOverlay,
  EffectIcons,
  EffectList,
  PortalOverlay,
  ArrivalScreen,
  DeathScreen,
  BossBar,
  EndingScreen,
  SleepOverlay,
  ModeNotice,
  ScreenshotNotice,
  NowPlaying,
  Hints,
  CraftingHint,
  TouchControls,
  Chat,
  PlayerList,
  PlayersMenu,
  Sidebar,
  AchievementToast,
  AchievementsScreen,
  StatisticsScreen,
  WatchNotice,
  InsetFrame,
  Captions,
  DebugOverlay,
  ResumePrompt,
  SaveWarning,
  InventoryScreen,
  BlockPicker,
  BlockScreen,
  BuildingScreen,
  BuildingHud,
  PauseMenu,
  IdentityScreen,
  Reconnecting,
}

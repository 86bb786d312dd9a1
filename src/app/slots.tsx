import { createContext, use, type ComponentType } from 'react'
import { Contained } from './Contained'

type SceneSlot =
  | 'PlayerCamera'
  | 'SceneLights'
  | 'Shadows'
  | 'HeldLight'
  | 'Chunks'
  | 'Horizon'
  | 'Water'
  | 'Surfaces'
  | 'Swaying'
  | 'Entities'
  | 'Creatures'
  | 'Players'
  | 'NameTags'
  | 'Particles'
  | 'Precipitation'
  | 'Lightning'
  | 'FishingLine'
  | 'Beams'
  | 'SignText'
  | 'Pictures'
  | 'Sky'
  | 'Clouds'
  | 'WorldBorder'
  | 'BlockOutline'
  | 'ChunkBorders'
  | 'SelectionBox'
  | 'BuildGhost'
  | 'Cracks'
  | 'Inset'
  | 'HeldItem'
  | 'Effects'
export type UiSlot =
  | 'Crosshair'
  | 'Hotbar'
  | 'HealthBar'
  | 'HungerBar'
  | 'ArmourBar'
  | 'AirBar'
  | 'ExperienceBar'
  | 'RideBars'
  | 'RideHint'
  | 'HurtFlash'
  | 'FireOverlay'
  | 'NauseaOverlay'
  | 'EffectIcons'
  | 'EffectList'
  | 'PortalOverlay'
  | 'ArrivalScreen'
  | 'DeathScreen'
  | 'BossBar'
  | 'EndingScreen'
  | 'SleepOverlay'
  | 'ModeNotice'
  | 'ScreenshotNotice'
  | 'NowPlaying'
  | 'Hints'
  | 'CraftingHint'
  | 'TouchControls'
  | 'Chat'
  | 'PlayerList'
  | 'PlayersMenu'
  | 'Sidebar'
  | 'AchievementToast'
  | 'AchievementsScreen'
  | 'StatisticsScreen'
  | 'WatchNotice'
  | 'InsetFrame'
  | 'Captions'
  | 'DebugOverlay'
  | 'ResumePrompt'
  | 'SaveWarning'
  | 'PadPrompts'
  | 'PadKeyboard'
  | 'InventoryScreen'
  | 'BlockPicker'
  | 'BlockScreen'
  | 'BuildingScreen'
  | 'BuildingHud'
  | 'PauseMenu'
  | 'SettingsMenu'
  | 'TitleScreen'
  | 'Splash'
  | 'TitlePlayer'
  | 'BackupOffer'
  | 'DropTarget'
  | 'WorldList'
  | 'CreateWorld'
  | 'ServerList'
  | 'JoinServer'
  | 'IdentityScreen'
  | 'Reconnecting'
  | 'LoadingScreen'
  | 'NoticeScreen'

/** `BlockScreen` for one type of screen, such as `screen:furnace`. */
type ScreenSlot = `screen:${string}`

/** A component replaces that part of the game, and null hides it. Slots take no props: they use the hooks. */
export type GameComponents = Partial<Record<UiSlot | SceneSlot | ScreenSlot | 'Sound', ComponentType | null>>

export const ComponentsContext = createContext<GameComponents>({})

/** A part of the game. If the host's replacement throws, the default takes over, so that the game can be played on. */
export function Slot({ name, fallback: Default }: { name: keyof GameComponents; fallback: ComponentType }) {
  const { [name]: Part = Default } = use(ComponentsContext)
  const standIn = Part !== Default && (
    <Contained part={name}>
      <Default />
    </Contained>
  )
  return (
    <Contained part={name} standIn={standIn} retryOn={Part}>
      {Part && <Part />}
    </Contained>
  )
}

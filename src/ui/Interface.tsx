import { createContext, lazy, Suspense, use, type ComponentType, type ReactNode } from 'react'
import { useGameState } from '../app/hooks'
import type { Session } from '../app/Session'
import { Slot, type UiSlot } from '../app/slots'
import { shownPerspective } from '../client/stores'
import type { Screen } from '../client/uiState'
import { ABILITIES } from '../world/player/modes'
import { Layer } from './Layer'
import { BackupOffer } from './menus/BackupOffer'
import { CreateWorld } from './menus/CreateWorld'
import { DropTarget } from './menus/DropTarget'
import { LoadingScreen } from './menus/LoadingScreen'
import { NoticeScreen } from './menus/NoticeScreen'
import { SettingsMenu } from './menus/SettingsMenu'
import { Splash } from './menus/Splash'
import { TitlePlayer } from './menus/TitlePlayer'
import { TitleScreen } from './menus/TitleScreen'
import { WorldList } from './menus/WorldList'
import { PadKeyboard } from './pad/PadKeyboard'
import { PadPrompts } from './pad/PadPrompts'
import type { PLAY_PARTS } from './playParts'

/** The title screen loads without these. */
function whenShown(name: 'ServerList' | 'JoinServer') {
  const Loaded = lazy(async () => ({ default: (await import('./serverParts'))[name] }))
  return function WhenShown() {
    return (
      <Suspense>
        <Loaded />
      </Suspense>
    )
  }
}

const MENU_PARTS: Record<Exclude<UiSlot, keyof typeof PLAY_PARTS>, ComponentType> = {
  PadPrompts,
  PadKeyboard,
  SettingsMenu,
  TitleScreen,
  Splash,
  TitlePlayer,
  BackupOffer,
  DropTarget,
  WorldList,
  CreateWorld,
  ServerList: whenShown('ServerList'),
  JoinServer: whenShown('JoinServer'),
  LoadingScreen,
  NoticeScreen,
}

/** The chat line is part of the HUD, and a block's screen goes by its type. */
const SCREENS: Record<Screen, UiSlot | null> = {
  title: 'TitleScreen',
  worlds: 'WorldList',
  createWorld: 'CreateWorld',
  servers: 'ServerList',
  join: 'JoinServer',
  identity: 'IdentityScreen',
  settings: 'SettingsMenu',
  pause: 'PauseMenu',
  inventory: 'InventoryScreen',
  block: null,
  chat: null,
  players: 'PlayersMenu',
  achievements: 'AchievementsScreen',
  statistics: 'StatisticsScreen',
  building: 'BuildingScreen',
  death: 'DeathScreen',
  ending: 'EndingScreen',
}

const BARS = ['HealthBar', 'ArmourBar', 'HungerBar', 'AirBar', 'ExperienceBar'] as const

const PlayParts = createContext<Session['parts'] | undefined>(undefined)

function Part({ name }: { name: UiSlot }) {
  const Default = { ...use(PlayParts), ...MENU_PARTS }[name]
  return Default && <Slot name={name} fallback={Default} />
}

const part = (name: UiSlot | null) => name && <Part key={name} name={name} />

const AnyBlockScreen = () => part('BlockScreen')

/** Decides which slots show. `children` lie over the HUD and under the menus. */
export function Interface({ parts, children }: { parts?: Session['parts']; children: ReactNode }) {
  const { phase, screen, showsHud, showsDebug, isPointerLocked, playsUnlocked, device, saveProblem } = useGameState(
    (state) => state.ui,
  )
  const mode = useGameState((state) => state.player.mode)
  const isSleeping = useGameState((state) => state.player.isSleeping)
  const isRiding = useGameState((state) => state.player.riding !== null)
  const facesPlayer = useGameState((state) => shownPerspective(state) === 'front')
  const opened = useGameState((state) => state.inventory.screen?.type)
  const showsCaptions = useGameState((state) => state.settings.captions)
  const isDropping = useGameState((state) => state.ui.isDropping)
  const isReconnecting = useGameState((state) => state.ui.isReconnecting)
  const isArriving = useGameState((state) => state.ui.isArriving)
  const showsPlayers = useGameState((state) => state.ui.showsPlayers)
  const watchesIn = useGameState((state) => state.players.watching?.place)
  const isPlaying = phase === 'playing'
  const awaitsClick = device === 'keyboard' && !isPointerLocked && !playsUnlocked
  const hasHud = isPlaying && showsHud && screen !== 'ending'
  const hasHotbar =
    hasHud && mode !== 'spectator' && watchesIn !== 'main' && screen !== 'inventory' && screen !== 'block'
  const isPadInMenu = device === 'gamepad' && (screen !== null || phase === 'stopped')
  const shown = screen === 'inventory' && mode === 'creative' ? 'BlockPicker' : screen && SCREENS[screen]

  return (
    <PlayParts value={parts}>
      <Layer>
        {isPlaying && screen === null && device === 'touch' && part('TouchControls')}
        {isPlaying && part('SleepOverlay')}
        {isPlaying && part('FireOverlay')}
        {isPlaying && part('NauseaOverlay')}
        {isPlaying && part('PortalOverlay')}
        {isPlaying && part('HurtFlash')}
        {hasHud && screen === null && !isSleeping && !facesPlayer && part('Crosshair')}
        {hasHud && part('BossBar')}
        {hasHud && part('Sidebar')}
        {hasHud && screen !== 'inventory' && watchesIn !== 'main' && part('EffectIcons')}
        {hasHotbar && part('Hotbar')}
        {hasHotbar && ABILITIES[mode].isMortal && BARS.map(part)}
        {hasHotbar && isRiding && part('RideBars')}
        {hasHud &&
          screen === null &&
          !awaitsClick &&
          !watchesIn &&
          !showsPlayers &&
          part(isRiding ? 'RideHint' : 'Hints')}
        {hasHud && screen === null && part('BuildingHud')}
        {hasHud && watchesIn && part(watchesIn === 'main' ? 'WatchNotice' : 'InsetFrame')}
        {isPlaying && isArriving && part('ArrivalScreen')}
        {(hasHud || screen === 'chat') && part('Chat')}
        {hasHud && showsCaptions && part('Captions')}
        {hasHud && showsDebug && part('DebugOverlay')}
        {hasHud && screen === null && awaitsClick && !isSleeping && !isArriving && part('ResumePrompt')}
        {isPlaying && screen === null && showsPlayers && part('PlayerList')}
        {isPlaying && part('ModeNotice')}
        {isPlaying && part('AchievementToast')}
      </Layer>
      <Layer>{children}</Layer>
      <Layer>
        {phase === 'loading' && part('LoadingScreen')}
        {phase === 'stopped' && part('NoticeScreen')}
        {(isPlaying || phase === 'menu') && part(shown)}
        {isPlaying && screen === 'block' && <Slot key={opened} name={`screen:${opened}`} fallback={AnyBlockScreen} />}
        {isPlaying && saveProblem !== null && part('SaveWarning')}
        {(isPlaying || phase === 'loading') && isReconnecting && part('Reconnecting')}
        {isDropping && part('DropTarget')}
        {isPlaying && part('ScreenshotNotice')}
        {isPlaying && part('NowPlaying')}
        {isPadInMenu && part('PadKeyboard')}
        {isPadInMenu && part('PadPrompts')}
      </Layer>
    </PlayParts>
  )
}

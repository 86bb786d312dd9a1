import { shallow } from 'zustand/vanilla/shallow'
import { patch, type Stores } from '../client/stores'
import type { ChatLine, UiState } from '../client/uiState'
import { levelOf } from '../world/player/experience'
import type { Session } from './Session'

/** Play starts when the terrain this close is drawn. The rest fades in. */
const PLAYABLE_RADIUS = 64
const CHAT_LINES_KEPT = 100
const NONE: readonly string[] = []

/** The screens that open from the pause menu, and lead back to it. */
export const UNDER_PAUSE: UiState['screen'][] = ['settings', 'identity', 'achievements', 'statistics']

/** Pausing is for the pause menu, what opens from it, and the closing screen. A server's world goes on. */
export const isPaused = ({ screen, server }: UiState) =>
  !server && (screen === 'pause' || screen === 'ending' || UNDER_PAUSE.includes(screen))

export function addChatLine({ ui }: Stores, line: Omit<ChatLine, 'id'>) {
  const { chat } = ui.getState()
  const last = chat.at(-1)
  // A button that is held gets the same refusal over and over.
  const isRepeat = line.from === null && last?.from === null && last.text === line.text
  const earlier = chat.slice(1 - CHAT_LINES_KEPT, isRepeat ? -1 : undefined)
  ui.setState({ chat: [...earlier, { ...line, id: (last?.id ?? 0) + 1 }] })
}

/** Keeps the stores in step with a session, and the session with the stores. Gives the function that stops it. */
export function mirrorSession(session: Session, stores: Stores, storageProblem: () => string | null) {
  const { client, terrain } = session

  function toStores() {
    const { mode, health, flying } = client.player
    patch(stores.player, { mode, health, flying })
    const { hunger, armour, air, experience, isBurning, effects, death } = session.handle.player
    patch(stores.player, { hunger, armour, air, experience, isBurning })
    const shown = stores.player.getState().effects
    if (effects.length !== shown.length || effects.some((effect, i) => !shallow(effect, shown[i])))
      stores.player.setState({ effects })
    const { level, progress } = levelOf(experience)
    patch(stores.player, { level, levelProgress: progress })
    if (!shallow(death, stores.player.getState().death)) stores.player.setState({ death })
    patch(stores.player, { isSleeping: client.player.sleep !== null, crossing: client.player.crossing })
    patch(stores.player, { dimension: client.dimension.name })
    const riding = client.rides.state
    if (!shallow(riding, stores.player.getState().riding)) stores.player.setState({ riding })
    const { selection = null } = client.player
    if (JSON.stringify(selection) !== JSON.stringify(stores.player.getState().selection))
      stores.player.setState({ selection })
    const { boss } = session.handle.world
    if (!shallow(boss, stores.player.getState().boss)) stores.player.setState({ boss })
    patch(stores.players, { all: client.roster.all, me: client.roster.me, watching: client.watch.current })
    patch(stores.player, { achievements: client.bulletins.achievements?.earned ?? NONE })
    patch(stores.players, { sidebar: client.bulletins.sidebar ?? null, skins: client.roster.skins })
    patch(stores.world, client.settings)
    patch(stores.world, { weather: client.weather.kind })
    patch(stores.ui, { saveProblem: storageProblem() ?? client.saveStatus.error })
    patch(stores.ui, { isReconnecting: client.link.status === 'reconnecting' })
    const ui = stores.ui.getState()
    if (ui.phase === 'loading' || ui.isArriving) showProgress()

    const { phase, screen } = stores.ui.getState()
    if (phase === 'playing' && Boolean(death) !== (screen === 'death')) patch(stores.ui, { screen: death && 'death' })
  }

  function showProgress() {
    const { position } = client.player
    const progress = terrain.shownShare(position, Math.min(PLAYABLE_RADIUS, client.viewRadius - 8))
    terrain.fadesIn = progress === 1 && client.hasFooting
    patch(stores.ui, { progress })
    if (!terrain.fadesIn) return
    const { phase } = stores.ui.getState()
    patch(stores.ui, { isArriving: false, phase: phase === 'loading' ? 'playing' : phase })
  }

  function applySettings() {
    const { viewDistance, farShading } = stores.settings.getState()
    client.viewRadius = viewDistance
    terrain.shadeFar(farShading)
    client.update()
  }

  const stops = [
    client.events.on('update', toStores),
    client.events.on('ending', () => patch(stores.ui, { screen: 'ending' })),
    client.events.on('dimensionChanged', () => patch(stores.ui, { isArriving: true, progress: 0 })),
    client.events.on('chat', (message) => addChatLine(stores, { ...message, isError: false })),
    stores.ui.subscribe(({ screen }, before) => {
      if (screen === 'inventory' && before.screen !== screen) session.handle.player.openInventory()
    }),
    stores.settings.subscribe(applySettings),
    stores.ui.subscribe((ui) => session.setPaused(isPaused(ui))),
  ]
  applySettings()
  return () => {
    for (const stop of stops) stop()
    patch(stores.players, { watching: null })
    patch(stores.ui, { showsPlayers: false, isArriving: false })
  }
}

import { createStore } from 'zustand/vanilla'
import { Emitter } from '../client/Emitter'
import { SettingsStore } from '../client/settings'
import { combineStores, createStores, patch } from '../client/stores'
import { NO_VIEWS, type Screen, type UiState, type Views } from '../client/uiState'
import { Records } from '../net/Records'
import { worldOptionsOf, type WorldOptions } from '../storage/listing'
import { WorldLibrary, type OpenOptions } from '../storage/WorldLibrary'
import type { WorldStorage } from '../storage/WorldStorage'
import { messageOf } from '../world/errors'
import { GAME_MODES } from '../world/player/modes'
import { Company } from './Company'
import { Actions } from './input/Actions'
import { Fullscreen } from './input/Fullscreen'
import { watchLessons } from './lessons'
import { watchBelongings } from './watchBelongings'
import { Looks, type LookReaders } from './Looks'
import { mirrorInventory } from './mirrorInventory'
import { mirrorSession, UNDER_PAUSE } from './mirrorSession'
import type { JoinOptions } from './online/visit'
import { openLocalWorld } from './openLocalWorld'
import type { Session, StartSession } from './Session'
import { startBackdrop } from './startBackdrop'

type FirstMenu = Partial<Pick<UiState, 'screen' | 'newWorld' | 'server' | 'notice'>>

const TITLE: FirstMenu = { screen: 'title', newWorld: null }
const NO_WORLD = {
  views: NO_VIEWS,
  server: null,
  isReconnecting: false,
  saveProblem: null,
  modeNotice: null,
  screenshotNotice: null,
}

export type SeedLink = (world: Required<Pick<WorldOptions, 'seed' | 'mode' | 'terrain'>>) => string

export interface AppOptions extends WorldOptions {
  /** The save to open at the start. */
  world?: string
  /** A join link, in place of a local world. */
  server?: string
  /** Who to play as there. Without it the player is asked, the first time. */
  name?: string
  /** A join link that the title screen offers. */
  offeredServer?: string
  /** Offers the title screen and the list of worlds. */
  menu?: boolean
  /** Where worlds are kept. `indexedDbStorage()` if left out. */
  storage?: WorldStorage
  /** Makes the link that shares a seed. Without it, nothing offers one. */
  seedLink?: SeedLink
  plugins?: readonly string[]
}

export interface Sessions {
  /** The world that is being played. */
  world: Session | null
  /** The world behind the title screen. */
  backdrop: Session | null
}

/** One `<Game>` without its React: its stores, and the world that is open. Making one has no side effects. */
export class App {
  readonly settings = new SettingsStore()
  readonly stores
  readonly state
  readonly actions: Actions
  readonly fullscreen: Fullscreen
  readonly sessions = createStore<Sessions>(() => ({ world: null, backdrop: null }))
  /** `gesture` is a press on this game's element, after which it may make sound. */
  readonly events = new Emitter<{ gesture: HTMLElement }>()
  readonly looks: Looks
  readonly library: WorldLibrary
  /** Where identities and servers are kept. */
  readonly records = new Records()
  /** The player chose the world that is loading, so play may take the pointer without a further click. */
  opensByChoice = false
  /** Opens again the world of this device that was last asked for. */
  reopen = () => this.start()
  /** Opening and closing take turns, so a world's lock is free before anyone asks for it again. */
  private transitions: Promise<unknown> = Promise.resolve()
  private modeChanges = Promise.resolve()
  private currentTransition = 0
  /** A key has opened the achievements, so going back skips the pause menu. */
  private isShownFromPlay = false
  private cleanUps: (() => unknown)[] = []
  readonly company = new Company(this)

  constructor(
    readonly options: AppOptions,
    readonly startSession: StartSession,
    loadReaders: () => Promise<LookReaders>,
  ) {
    this.looks = new Looks(this, loadReaders)
    this.library = new WorldLibrary(options.storage)
    this.stores = createStores(this.settings.store, Boolean(options.menu))
    if (this.startsAtTitle) this.stores.ui.setState({ phase: 'menu', ...this.firstMenu })
    this.state = combineStores(this.stores)
    this.actions = new Actions(this)
    this.fullscreen = new Fullscreen(this.stores)
  }

  /** The host's, as absolute URLs. */
  get plugins() {
    return (this.options.plugins ?? []).map((plugin) => new URL(plugin, document.baseURI).href)
  }

  /** Resolves when what is being opened or closed now is so. */
  get settled() {
    return this.transitions
  }

  private get startsAtTitle() {
    return Boolean(this.options.menu) && this.options.world === undefined && !this.options.server
  }

  /** A seed without a world's name leads to the form, so that it can never open a world that exists. */
  private get firstMenu(): FirstMenu {
    const { seed } = this.options
    return seed ? { screen: 'createWorld', newWorld: { ...worldOptionsOf(this.options), seed } } : TITLE
  }

  start() {
    this.settings.load()
    void this.looks.restore()
    if (this.options.server) return this.join(this.options.server, { name: this.options.name, saves: true })
    return this.startsAtTitle ? this.showMenu(this.firstMenu) : this.open(this.options.world, this.options)
  }

  stop() {
    return this.transition(async () => {})
  }

  show(screen: Screen | null, chatStart = '') {
    this.isShownFromPlay = screen === 'achievements' && this.stores.ui.getState().screen === null
    // The death screen comes and goes only with the player's life.
    if (screen !== 'death' && this.stores.ui.getState().screen !== 'death') patch(this.stores.ui, { screen, chatStart })
  }

  /** Goes up one level. */
  back() {
    const { phase, screen, hasMenu } = this.stores.ui.getState()
    if (phase === 'playing')
      this.show(screen === null || (UNDER_PAUSE.includes(screen) && !this.isShownFromPlay) ? 'pause' : null)
    if (phase !== 'menu' || !hasMenu) return
    this.stores.ui.setState({ newWorld: null, imports: [], server: null })
    this.show(screen === 'createWorld' ? 'worlds' : screen === 'join' ? 'servers' : 'title')
  }

  showMenu(menu = TITLE) {
    this.stores.ui.setState({ ...NO_WORLD, phase: 'menu', ...menu, imports: [] })
    return this.transition(async (isCurrent) => {
      // The menu works as well without it.
      const backdrop = await startBackdrop(this.startSession, this.settings.store.getState).catch(() => null)
      this.cleanUps.push(() => backdrop?.dispose())
      if (isCurrent()) this.sessions.setState({ backdrop })
    })
  }

  /** Opens the named save, which is made from `options` if it is missing. With no name, the world lives in memory. */
  open(name: string | undefined, options?: OpenOptions) {
    this.reopen = () => this.open(name, options)
    return this.load((isCurrent) => openLocalWorld(this, name, options, isCurrent))
  }

  /** Joins a server by its link. */
  join(link: string, options: JoinOptions = {}) {
    return this.load(async (isCurrent) => (await import('./online/visit')).visit(this, link, options, isCurrent))
  }

  /** Has `cleanUp` run when what is open now closes. The latest runs first. */
  onLeaving(cleanUp: () => unknown) {
    this.cleanUps.push(cleanUp)
  }

  /** Makes a session that has started the one that is played. */
  play(session: Session, storageProblem: () => string | null = () => null) {
    this.cleanUps.push(
      mirrorInventory(session.client, this.stores),
      mirrorSession(session, this.stores, storageProblem),
      session.shareSkin(this.stores),
      watchBelongings(session.handle, this.stores),
      watchLessons(session.client, this.stores, this.settings),
      session.client.events.on('close', ({ reason }) => void this.halt(reason)),
    )
    this.sessions.setState({ world: session })
  }

  /** Closes whatever is open, and shows why. */
  halt(notice: string) {
    this.stores.ui.setState({ phase: 'stopped', screen: null, notice, saveProblem: null })
    return this.stop()
  }

  setViews(views: Partial<Views>) {
    this.stores.ui.setState((ui) => ({ views: { ...ui.views, ...views } }))
  }

  /** Goes on to the next game mode. Calls take turns, so that each starts from the mode that the last has set. */
  cycleMode() {
    this.modeChanges = this.modeChanges.then(async () => {
      const game = this.sessions.getState().world?.handle
      if (!game) return
      const next = GAME_MODES[(GAME_MODES.indexOf(game.player.mode) + 1) % GAME_MODES.length]
      const problem = await game.command(`/gamemode ${next}`).then(() => null, messageOf)
      this.stores.ui.setState(({ modeNotice }) => ({ modeNotice: { id: (modeNotice?.id ?? 0) + 1, problem } }))
    })
  }

  private load(work: (isCurrent: () => boolean) => Promise<void>) {
    this.opensByChoice = this.stores.ui.getState().phase === 'menu'
    this.stores.ui.setState({ ...NO_WORLD, phase: 'loading', screen: null, progress: 0, chat: [] })
    return this.transition(work)
  }

  /** Closes what is open, then does `work` unless a later transition has been asked for by then. */
  private transition(work: (isCurrent: () => boolean) => Promise<void>) {
    const own = ++this.currentTransition
    const isCurrent = () => own === this.currentTransition
    this.sessions.setState({ world: null, backdrop: null })
    return (this.transitions = this.transitions
      .then(async () => {
        while (this.cleanUps.length > 0) await this.cleanUps.pop()!()
        if (isCurrent()) await work(isCurrent)
      })
      .catch((error) => void (isCurrent() && this.halt(messageOf(error)))))
  }
}

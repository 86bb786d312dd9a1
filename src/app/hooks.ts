import { createContext, use, useCallback, useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { dialFrameOf } from '../client/dials'
import type { GameEvents, GameHandle } from '../client/GameHandle'
import type { Settings } from '../client/settings'
import type { GameState } from '../client/stores'
import type { Perspective, Screen, Views } from '../client/uiState'
import type { Watching } from '../protocol/messages'
import type { OpenOptions, WorldLibrary } from '../storage/WorldLibrary'
import { SLOTS } from '../world/player/inventory'
import type { App, SeedLink } from './App'
import { importWorlds } from './importWorlds'
import type { GameInput } from './input/Actions'
import type { LookKind } from './Looks'
import type { JoinOptions } from './online/visit'
import { screenshot } from './screenshots'
import type { FrameStats, Session } from './Session'

export const AppContext = createContext<App | null>(null)
export const SessionContext = createContext<Session | null>(null)

export function useApp() {
  const app = use(AppContext)
  if (!app) throw new Error("Blockwild's hooks and components work only inside <Game>.")
  return app
}

export function useSession() {
  const session = use(SessionContext)
  if (!session)
    throw new Error('No world is open here. Use this in the children of <Game>, its scene or its in-game slots.')
  return session
}

/** The handle of the open world. */
export const useGame = (): GameHandle => useSession().handle

/** Listens to an event of the open world for as long as the component is there. */
export function useGameEvent<Name extends keyof GameEvents>(name: Name, listener: (event: GameEvents[Name]) => void) {
  const game = useGame()
  const hear = useEffectEvent(listener)
  useEffect(() => game.on(name, (event) => hear(event)), [game, name])
}

/** A part of the game's state. The component renders again when that part changes. */
export const useGameState = <T>(selector: (state: GameState) => T) => useStore(useApp().state, selector)

export interface GameActions {
  /** With null, returns to play. */
  show(screen: Screen | null, chatStart?: string): void
  /** Goes up one level, as Esc does. */
  back(): void
  /** Opens a saved world, and makes it from `options` if it is missing. */
  openWorld(name: string, options?: OpenOptions): void
  /** Joins a server by its link. The first time, and after a refusal that it can mend, `JoinServer` shows. */
  join(link: string, options?: JoinOptions): void
  /** Closes the world, saving if it can, and shows the title screen. */
  quit(): void
  /** Opens again the world of this device that was last asked for, or else starts as when the game was mounted. */
  restart(): void
  /** Applies and saves settings. */
  changeSettings(settings: Partial<Settings>): void
  /** Sends chat or, if it starts with a slash, runs a command and shows its reply. */
  say(text: string): void
  /** The scene as a PNG, without the interface. */
  screenshot(): Promise<Blob>
  /** Call it from a click or a key. `ui.fullscreen` says what came of it. */
  setFullscreen(isOn: boolean): void
  /** Moves the camera to the eye, behind the player or in front of them. */
  setPerspective(perspective: Perspective): void
  /** Switches some of `ui.views` on or off. They end with the world. */
  setViews(views: Partial<Views>): void
  /** Looks through another player's eyes, or with null stops. A refusal shows in the chat. */
  watch(name: string | null, place?: Watching['place']): void
  /** The saved worlds. */
  worlds: Omit<WorldLibrary, 'open' | 'storage'>
  /** Imports files, and shows the list of worlds. `ui.imports` has a result for each. */
  importWorlds(files: readonly File[]): Promise<void>
  /** Puts on and remembers a zip or a PNG, or with null the game's own. `ui.looksProblem` has any refusal. */
  chooseLook(kind: LookKind, file: File | null): Promise<void>
  /** The prop of that name. */
  seedLink: SeedLink | null
  /** Likewise. */
  offeredServer: string | null
}

/** What menus do. It needs no open world. */
export function useGameActions(): GameActions {
  const app = useApp()
  return useMemo(
    () => ({
      show: (screen, chatStart) => app.show(screen, chatStart),
      back: () => app.back(),
      openWorld: (name, options) => void app.open(name, options),
      join: (link, options) => void app.join(link, options),
      quit: () => void app.showMenu(),
      restart: () => void app.reopen(),
      changeSettings: (settings) => app.settings.choose(settings),
      say: (text) => void app.sessions.getState().world?.commandLine.say(text, app),
      screenshot: () => screenshot(app),
      setFullscreen: (isOn) => void app.fullscreen.set(isOn),
      setPerspective: (perspective) => app.stores.ui.setState({ perspective }),
      setViews: (views) => app.setViews(views),
      watch: (name, place) => app.company.watch(name, place),
      worlds: app.library,
      importWorlds: (files) => importWorlds(app, files),
      chooseLook: (kind, file) => app.looks.choose(kind, file),
      seedLink: app.options.seedLink ?? null,
      offeredServer: app.options.offeredServer ?? null,
    }),
    [app],
  )
}

/** Gives the function that completes a line of the chat, with the page's own commands among the world's. */
export function useCommandCompletion() {
  const [app, { commandLine }] = [useApp(), useSession()]
  return useCallback((text: string) => commandLine.complete(text, app), [app, commandLine])
}

/** The state of the ghost and of the building tools, and the `builder` that works them. */
export function useBuilder() {
  const { builder } = useSession()
  return { ...useStore(builder.store), builder }
}

/** Plays the game as a key, a stick or a finger does. */
export const useGameInput = (): GameInput => useApp().actions

/** The name of every item, and for each an image URL and its definition. */
export const useItems = () => useSession().items

/** An item's image URL, which keeps up with the needle of a compass or the dial of a clock. */
export function useItemIcon(item: string) {
  const { client, items } = useSession()
  const facts = items.factsOf(item)
  const { dial } = facts
  const subscribe = useCallback(
    (look: () => void) => (dial ? client.events.on('tick', look) : () => {}),
    [client, dial],
  )
  return items.iconOf(
    item,
    useSyncExternalStore(subscribe, () => dialFrameOf(client, facts)),
  )
}

/** What the open world's plugins call their things, by id. */
export const usePluginNames = (): ReadonlyMap<string, string> | undefined =>
  use(SessionContext)?.client.replica.content.displayNames

/** Every crafting recipe. */
export const useRecipes = () => useSession().client.replica.content.recipes.all

/** Those, and then every smelting and brewing recipe, each with its `station`. */
export const useRecipeBook = () => useSession().client.replica.content.recipeBook

/** The container or other screen that a block has opened. */
export const useOpenScreen = () => useGameState(({ inventory }) => inventory.screen)

/** The component that a feature has for the screen that is open, if it has one. */
export function useFeatureScreen() {
  const type = useGameState(({ inventory }) => inventory.screen?.type)
  const { screens } = useSession()
  return type !== undefined && Object.hasOwn(screens, type) ? screens[type] : undefined
}

/** What is in a slot, by the numbers of `SLOTS`. */
export const useSlot = (slot: number) =>
  useGameState(
    ({ inventory: { slots, result, screen } }) =>
      (slot === SLOTS.result ? result : slot < SLOTS.result ? slots[slot] : screen?.slots[slot - SLOTS.container]) ??
      null,
  )

/** A `ref` for a see-through element. The scene draws the inset behind it, wherever it is. */
export function useInsetFrame() {
  const { inset } = useSession()
  return useCallback((frame: HTMLElement | null) => void Object.assign(inset, { frame }), [inset])
}

/** Figures of the last frames. The object changes in place and causes no render. */
export const useFrameStats = (): Readonly<FrameStats> => useSession().stats

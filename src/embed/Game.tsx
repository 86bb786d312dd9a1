import {
  Suspense,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react'
import { useStore } from 'zustand'
import { App, type AppOptions } from '../app/App'
import { Contained, ErrorContext, type ErrorListener } from '../app/Contained'
import { AppContext, SessionContext } from '../app/hooks'
import { listen } from '../app/input/listen'
import type { StartSession } from '../app/Session'
import { ComponentsContext, Slot, type GameComponents } from '../app/slots'
import type { GameHandle } from '../client/GameHandle'
import type { Quality, Settings } from '../client/settings'
import { Interface } from '../ui/Interface'
import { mergeStrings, type SomeStrings } from '../ui/mergeStrings'
import { ENGLISH } from '../ui/strings'
import styles from '../ui/styles/index.css?inline'
import { StringsContext } from '../ui/useStrings'
import { Sound } from './Sound'
import { useLatest } from './useLatest'

/** The props that say which world to open are read once. To open another, give the `<Game>` a new `key`. */
export interface GameProps extends AppOptions {
  /** Takes the place of the player's own setting, without being saved. */
  quality?: Quality
  /** The radius of the view in blocks, likewise. */
  view?: number
  /** Any other settings, likewise. */
  settings?: Partial<Settings>
  /** Replaces any of the interface's texts. */
  strings?: SomeStrings
  /** Replaces or hides parts of the interface and the scene. */
  components?: GameComponents
  /** React Three Fiber children, in world coordinates. */
  scene?: ReactNode
  /** Called each time that a world opens. It may return a clean-up. */
  onMount?(game: GameHandle): void | (() => void) | Promise<void>
  /** Called when one of your components or callbacks throws. The game goes on. */
  onError?: ErrorListener
  /** Takes the keyboard's focus on mounting. */
  autoFocus?: boolean
  className?: string
  style?: CSSProperties
  /** Shown over the game while a world is open. */
  children?: ReactNode
}

// Block content, the workers and three.js load only when a world is to be shown, and side by side.
const loadSession = () => import('./startSession')
const loadReaders = async () => (await loadSession()).LOOK_READERS

async function loadCanvas({ quality }: Settings) {
  const { default: Canvas, loadEffects } = await import('../components/GameCanvas')
  if (quality !== 'low') await loadEffects()
  return Canvas
}

function createApp(options: AppOptions) {
  const startSession: StartSession = async (world) => {
    const [engine, canvas] = [loadSession(), loadCanvas(app.settings.store.getState())]
    // The session reports it, if it gets that far.
    canvas.catch(() => {})
    return (await engine).startSession(world, canvas)
  }
  const app: App = new App(options, startSession, loadReaders)
  return app
}

const NO_COMPONENTS = {}

/** The whole game. It fills its parent. */
export function Game(props: GameProps) {
  const {
    quality,
    view,
    settings,
    components = NO_COMPONENTS,
    scene,
    onMount,
    onError,
    autoFocus,
    className = '',
    style,
    children,
  } = props
  const [app] = useState(() => createApp(props))
  const { world, backdrop } = useStore(app.sessions)
  const root = useRef<HTMLDivElement>(null)

  const strings = useMemo(() => mergeStrings(ENGLISH, props.strings), [props.strings])
  const report = useLatest(onError)

  useEffect(
    () =>
      app.settings.give({
        ...settings,
        quality: quality ?? settings?.quality,
        viewDistance: view ?? settings?.viewDistance,
      }),
    [app, settings, quality, view],
  )
  useEffect(() => void (autoFocus && root.current?.focus()), [autoFocus])

  useEffect(() => {
    const stopListening = listen(root.current!, app)
    void app.start()
    return () => {
      stopListening()
      void app.stop()
    }
  }, [app])

  const guarded = useEffectEvent(<T,>(work: () => T) => {
    try {
      return work()
    } catch (error) {
      console.error(error)
      report(error, 'onMount')
    }
  })
  const announce = useEffectEvent((game: GameHandle) => guarded(() => onMount?.(game)))
  useEffect(() => {
    const cleanUp = world && announce(world.handle)
    return typeof cleanUp === 'function' ? () => guarded(cleanUp) : undefined
  }, [world])

  const pack = useStore(app.stores.ui, (ui) => ui.resourcePack)
  const skin = useStore(app.stores.ui, (ui) => ui.skin)
  const bare = world ?? backdrop
  const shown = useMemo(() => (bare && (pack || skin) ? bare.dressedIn(pack, skin) : bare), [bare, pack, skin])
  return (
    <div
      ref={root}
      className={`blockwild ${className}`.trim()}
      style={style}
      tabIndex={0}
      role="application"
      aria-label={strings.title}
      lang={strings.locale}
    >
      <style href="blockwild" precedence="low">
        {styles}
      </style>
      <AppContext value={app}>
        <StringsContext value={strings}>
          <ErrorContext value={report}>
            <ComponentsContext value={components}>
              <Suspense>{shown && <shown.Canvas session={shown}>{world && scene}</shown.Canvas>}</Suspense>
              <SessionContext value={world && shown}>
                <Slot name="Sound" fallback={Sound} />
                <Interface parts={world?.parts}>
                  {world && (
                    <Contained part="children" retryOn={children}>
                      {children}
                    </Contained>
                  )}
                </Interface>
              </SessionContext>
            </ComponentsContext>
          </ErrorContext>
        </StringsContext>
      </AppContext>
    </div>
  )
}

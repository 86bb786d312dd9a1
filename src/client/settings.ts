import { createStore } from 'zustand/vanilla'
import { EFFECTS, PRESETS, QUALITIES, type Quality } from './graphics'
import { choice, keymap, slider, toggle, words } from './settingKinds'
import { patch } from './stores'

export type { Quality }

/** The highest stands for no cap. */
export const FRAME_CAPS = { min: 20, max: 250 }

export const SETTINGS = {
  /** Sets every one of the effects. */
  quality: choice(QUALITIES, 'medium'),
  ...EFFECTS,
  /** What draws the terrain: meshes, or rays, which `retro` casts at 320×200 in 256 colours. */
  renderer: choice(['meshes', 'rays', 'retro'], 'meshes'),
  /** How much the dark is lifted. */
  brightness: slider(0.5, 0, 1, 0.05),
  /** In frames a second. */
  frameCap: slider(FRAME_CAPS.max, FRAME_CAPS.min, FRAME_CAPS.max, 10),
  /** Draws fewer pixels while frames are slow. */
  autoScale: toggle(true),
  /** The radius of the view, in blocks. */
  viewDistance: slider(192, 32, 512, 16),
  /** The pixels drawn along a side, as a share of the screen's own. */
  renderScale: slider(1, 0.25, 1, 0.05),
  /** Vertical, in degrees. */
  fieldOfView: slider(70, 30, 110, 1),
  /** How much the view tilts and sways. It starts at 0 where the system asks for reduced motion. */
  cameraMotion: slider(1, 0, 1, 0.05),

  /** 1 is normal. */
  sensitivity: slider(1, 0.1, 3, 0.05),
  mouseSmoothing: slider(0, 0, 1, 0.05),
  invertMouseX: toggle(false),
  invertMouseY: toggle(false),
  keyLookSpeed: slider(1, 0.25, 2, 0.05),
  /** The keys of those actions that the player has changed. */
  bindings: keymap(),

  touchSensitivity: slider(1, 0.25, 3, 0.05),
  /** Of the gamepad's right stick. 1 is normal. */
  padSensitivity: slider(1, 0.2, 3, 0.05),
  /** The power to which its lean is raised. Above 1, small leans aim finely. */
  padCurve: slider(2, 1, 3, 0.25),
  /** The share of each stick's travel that does nothing. */
  padDeadZone: slider(0.16, 0.02, 0.5, 0.02),
  padRumble: slider(1, 0, 1, 0.1),
  padInvertX: toggle(false),
  padInvertY: toggle(false),
  /** One press starts sneaking and the next ends it. */
  padSneakToggles: toggle(true),
  /** The buttons of those actions that the player has changed. */
  padBindings: keymap(),

  /** Of all sound. At 0, no audio context is open. */
  volume: slider(1, 0, 1, 0.05),
  musicVolume: slider(0.7, 0, 1, 0.05),
  jukeboxVolume: slider(1, 0, 1, 0.05),
  blocksVolume: slider(1, 0, 1, 0.05),
  surroundingsVolume: slider(1, 0, 1, 0.05),
  creaturesVolume: slider(1, 0, 1, 0.05),
  playersVolume: slider(1, 0, 1, 0.05),
  menusVolume: slider(1, 0, 1, 0.05),
  captions: toggle(false),

  uiScale: slider(1, 0.75, 1.5, 0.05),
  hints: toggle(true),

  /** The hints that the player has followed. */
  learned: words(),
}

export type Settings = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'] }

const NAMES = Object.keys(SETTINGS) as (keyof Settings)[]
const DEFAULTS = Object.fromEntries(NAMES.map((name) => [name, SETTINGS[name].initial])) as Settings
const STORAGE_KEY = 'blockwild/settings'

/** The parts of anything that are valid settings, with numbers brought into range. */
function validPart(value: Partial<Settings> | null): Partial<Settings> {
  const entries = NAMES.map((name) => [name, SETTINGS[name].read(value?.[name])])
  return Object.fromEntries(entries.filter(([, valid]) => valid !== undefined))
}

/** Settings as they lie over others: a quality sets every effect that they do not name. */
const spelledOut = (settings: Partial<Settings>) => ({
  ...(settings.quality && PRESETS[settings.quality]),
  ...settings,
})

/** Earlier choices with later ones. A new quality ends those of single effects. */
function amended(earlier: Partial<Settings>, later: Partial<Settings>): Partial<Settings> {
  const kept = Object.entries(earlier).filter(([name]) => !(later.quality && name in EFFECTS))
  return { ...Object.fromEntries(kept), ...later }
}

/** As they are stored, with any that only a newer version knows. */
function readSaved(): Partial<Settings> {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}')
    return saved?.constructor === Object ? saved : {}
  } catch {
    return {}
  }
}

/** Only what the player chooses is saved, so that a link's or a host's settings do not become theirs. */
export class SettingsStore {
  readonly store = createStore<Settings>(() => DEFAULTS)
  /** Each lies over those before it. `chosen` is what the player has set since the host last changed it. */
  private readonly layers: Record<'suggested' | 'saved' | 'given' | 'chosen', Partial<Settings>> = {
    suggested: {},
    saved: {},
    given: {},
    chosen: {},
  }

  load() {
    this.layers.saved = validPart(readSaved())
    this.suggest(matchMedia('(prefers-reduced-motion: reduce)').matches ? { cameraMotion: 0 } : {})
  }

  /** Applies the host's settings, in place of those that it gave before. */
  give(settings: Partial<Settings>) {
    const { given: before, chosen } = this.layers
    const given = (this.layers.given = spelledOut(validPart(settings)))
    for (const name of NAMES)
      if (name in given && JSON.stringify(before[name]) !== JSON.stringify(given[name])) delete chosen[name]
    this.apply()
  }

  /** Applies those settings that nobody has decided on. */
  suggest(settings: Partial<Settings>) {
    Object.assign(this.layers.suggested, settings)
    this.apply()
  }

  private apply() {
    patch(this.store, Object.assign({}, DEFAULTS, ...Object.values(this.layers).map(spelledOut)))
  }

  choose(settings: Partial<Settings>) {
    for (const name of ['saved', 'chosen'] as const) this.layers[name] = amended(this.layers[name], validPart(settings))
    this.apply()
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(amended(readSaved(), validPart(settings))))
    } catch {
      // Without storage, they last until the page closes.
    }
  }
}

import { createStore } from 'zustand/vanilla'
import { clamp } from '../world/math'

export const QUALITIES = ['low', 'medium', 'high'] as const
export type Quality = (typeof QUALITIES)[number]

export interface Settings {
  /** The radius of the view, in blocks. */
  viewDistance: number
  /** Vertical, in degrees. */
  fieldOfView: number
  /** 1 is normal. */
  sensitivity: number
  quality: Quality
  /** The hints that the player has followed. */
  learned: readonly string[]
}

export const SETTING_RANGES = {
  viewDistance: { min: 32, max: 512, step: 16 },
  fieldOfView: { min: 30, max: 110, step: 1 },
  sensitivity: { min: 0.1, max: 3, step: 0.05 },
} as const

const DEFAULTS: Settings = { viewDistance: 192, fieldOfView: 70, sensitivity: 1, quality: 'medium', learned: [] }
const STORAGE_KEY = 'blockwild/settings'

/** The parts of anything that are valid settings, with numbers brought into range. */
function validPart(value: Partial<Settings> | null) {
  const valid: Partial<Settings> = {}
  for (const name of Object.keys(SETTING_RANGES) as (keyof typeof SETTING_RANGES)[])
    if (Number.isFinite(value?.[name]))
      valid[name] = clamp(value![name]!, SETTING_RANGES[name].min, SETTING_RANGES[name].max)
  if (QUALITIES.includes(value?.quality as Quality)) valid.quality = value!.quality
  if (Array.isArray(value?.learned)) valid.learned = value.learned
  return valid
}

function readSaved() {
  try {
    return validPart(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'))
  } catch {
    return {}
  }
}

/** Only what the player chooses is saved, so that a link's or a host's settings do not become theirs. */
export class SettingsStore {
  readonly store = createStore<Settings>(() => DEFAULTS)
  private decided: Partial<Settings> = {}

  load() {
    this.override({ ...readSaved(), ...this.decided })
  }

  /** Applies settings without saving them. */
  override(settings: Partial<Settings>) {
    Object.assign(this.decided, validPart(settings))
    this.store.setState(this.decided)
  }

  /** Applies those settings that nobody has decided on. */
  suggest(settings: Partial<Settings>) {
    this.store.setState({ ...settings, ...this.decided })
  }

  choose(settings: Partial<Settings>) {
    this.override(settings)
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readSaved(), ...validPart(settings) }))
    } catch {
      // Without storage, they last until the page closes.
    }
  }
}

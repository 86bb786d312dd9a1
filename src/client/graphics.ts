import { choice, toggle } from './settingKinds'

export const QUALITIES = ['low', 'medium', 'high'] as const
export type Quality = (typeof QUALITIES)[number]

/** The effects that a quality chooses together. Each can be set by itself too. These values are those of `medium`. */
export const EFFECTS = {
  shadows: choice(['off', 'near', 'far'], 'near'),
  clouds: choice(['off', 'flat', 'solid'], 'solid'),
  particles: choice(['off', 'few', 'all'], 'all'),
  /** How far land is seen beyond the view distance: 1,024 or 4,096 blocks. */
  horizon: choice(['off', 'near', 'far'], 'near'),
  /** `rich` has waves, reflections and colour by depth. */
  water: choice(['plain', 'rich'], 'rich'),
  /** Draws in high dynamic range, with tone mapping and bloom. */
  bloom: toggle(true),
  antialias: toggle(true),
  /** Filters textures, so that texels neither crawl nor blur far away. */
  smoothTextures: toggle(true),
  /** Relief, gloss and glow within a texture. */
  surfaces: toggle(true),
  /** Smooth light and dark corners on far terrain too, which takes half as many triangles again. */
  farShading: toggle(true),
  swaying: toggle(true),
  heldLight: toggle(true),
}

export type Effects = { [Name in keyof typeof EFFECTS]: (typeof EFFECTS)[Name]['initial'] }

const medium = Object.fromEntries(Object.entries(EFFECTS).map(([name, { initial }]) => [name, initial])) as Effects

export const PRESETS: Record<Quality, Effects> = {
  low: {
    shadows: 'off',
    bloom: false,
    antialias: false,
    smoothTextures: false,
    surfaces: false,
    water: 'plain',
    farShading: false,
    swaying: false,
    heldLight: false,
    clouds: 'flat',
    particles: 'few',
    horizon: 'off',
  },
  medium,
  high: { ...medium, shadows: 'far', horizon: 'far' },
}

export const BIOMES = [
  'ocean',
  'deep_ocean',
  'beach',
  'river',
  'plains',
  'forest',
  'birch_forest',
  'taiga',
  'tundra',
  'desert',
  'savanna',
  'badlands',
  'jungle',
  'swamp',
  'mountains',
] as const

export type Biome = (typeof BIOMES)[number]

/** The bare land at one x and z, before caves and plants. */
export interface Site {
  biome: Biome
  /** The y of the highest solid block. */
  height: number
  /** The state of that block. */
  ground: number
  /** The y of the highest water or ice above the ground, or -1 where it is dry. */
  waterLevel: number
  /** Snow lies here, and water freezes. */
  isCold: boolean
}

/** What the later stages of generation build on. */
export interface Land {
  /** Exact for any place, also beyond the column that is being drawn. It is quickest within that column. */
  siteAt(x: number, z: number): Site
}

/** Whether a cave has taken a block away. Exact for any place. */
export type IsCarved = (x: number, y: number, z: number) => boolean

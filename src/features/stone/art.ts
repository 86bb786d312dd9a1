import type { ArtFeature } from '../../render/art/Art'
import { carvedArt } from './carvedArt'
import { masonryArt } from './masonryArt'
import { naturalArt } from './naturalArt'

export const stoneArt: ArtFeature = (api) => {
  for (const art of [naturalArt, masonryArt, carvedArt]) art(api)
}

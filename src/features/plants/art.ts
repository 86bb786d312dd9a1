import type { ArtFeature } from '../../render/art/Art'
import { flowerArt } from './art/flowers'
import { fruitArt } from './art/fruit'
import { greenArt } from './art/greens'
import { wildArt } from './art/wild'

export const plantArt: ArtFeature = (api) => {
  for (const add of [greenArt, flowerArt, wildArt, fruitArt]) add(api)
}

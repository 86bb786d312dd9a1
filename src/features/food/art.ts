import type { ArtFeature } from '../../render/art/Art'
import { outlined } from '../../render/art/outlined'
import { DISHES } from './dishArt'
import { FISH } from './fishArt'
import { MEATS } from './meatArt'

export const foodArt: ArtFeature = ({ texture }) => {
  for (const [name, [shape, palette]] of Object.entries({ ...DISHES, ...MEATS, ...FISH }))
    texture(name, outlined(shape, palette))
}

import type { ContentFeature } from '../../world/content'
import { cocoa, GOURDS } from './fruit'
import { HERBS } from './herbs'
import { lilyPad, lilyPadItem } from './lilyPad'
import { cactus, sugarCane } from './stalks'
import { vine } from './vine'
import { PLANT_RECIPES } from './recipes'

export const plants: ContentFeature = (api) => {
  for (const block of [...HERBS, sugarCane, cactus, vine, lilyPad, ...GOURDS, cocoa]) api.block(block)
  api.item(lilyPadItem)
  api.item({ name: 'cocoa_beans', block: 'cocoa', icon: 'cocoa_beans' })
  PLANT_RECIPES.forEach(api.recipe)
}

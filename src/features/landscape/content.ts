import type { ContentFeature } from '../../world/content'
import { flat } from './flat'
import { overworld } from './overworld'

export const landscape: ContentFeature = (api) => {
  api.terrain('default', overworld)
  api.terrain('flat', flat)
}

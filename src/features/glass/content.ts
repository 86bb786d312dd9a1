import type { ContentFeature } from '../../world/content'

export const GLASS_COLOURS = { red: 0xd8443c, yellow: 0xf2c94a, blue: 0x4a6fdc }

export const glass: ContentFeature = (api) => {
  api.block({ name: 'glass', pass: 'cutout', hardness: 0.3 })
  for (const colour in GLASS_COLOURS) api.block({ name: `${colour}_stained_glass`, pass: 'translucent', hardness: 0.3 })
}

import { Content, type ContentFeature } from '../world/content'
import { chests } from './chests/content'
import { armour } from './armour/content'
import { colours } from './colours/content'
import { crafting } from './crafting/content'
import { farming } from './farming/content'
import { fishing } from './fishing/content'
import { fittings } from './fittings/content'
import { fire } from './fire/content'
import { fluids } from './fluids/content'
import { food } from './food/content'
import { furnace } from './furnace/content'
import { glass } from './glass/content'
import { landscape } from './landscape/content'
import { lights } from './lights/content'
import { materials } from './materials/content'
import { ores } from './ores/content'
import { plants } from './plants/content'
import { soil } from './soil/content'
import { stone } from './stone/content'
import { tools } from './tools/content'
import { trees } from './trees/content'
import { wood } from './wood/content'

/** In the order of the block picker. */
const BUILT_IN: readonly ContentFeature[] = [
  soil,
  stone,
  wood,
  ores,
  materials,
  colours,
  glass,
  lights,
  fittings,
  crafting,
  furnace,
  chests,
  trees,
  plants,
  farming,
  fishing,
  fluids,
  fire,
  tools,
  armour,
  food,
  landscape,
]

async function importPlugin(url: string): Promise<ContentFeature> {
  const plugin = await import(/* @vite-ignore */ /* webpackIgnore: true */ url)
  if (typeof plugin.default !== 'function') throw new Error(`The plugin ${url} must export a function as its default.`)
  return plugin.default
}

export const builtInContent = () => new Content(BUILT_IN)

/** The built-in content, followed by that of the plugins at these absolute URLs. */
export const loadContent = async (plugins: readonly string[] = []) =>
  new Content([...BUILT_IN, ...(await Promise.all(plugins.map(importPlugin)))])

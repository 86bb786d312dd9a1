import type { ArtApi } from '../../render/art/Art'
import { rampAround, shadeOf } from '../../render/art/colour'
import { outlined } from '../../render/art/outlined'
import type { ContentApi } from '../../world/content'

const SPAWN_EGG = '_spawn_egg'

/** Adds the item that hatches a creature. */
export const spawnEgg = (api: ContentApi, creature: string) =>
  api.item({ name: creature + SPAWN_EGG, tags: ['spawn_eggs'], spawns: creature, use: ({ hit }) => hit !== null })

const EGG = `
  ...4433...
  ..444cb2..
  ..443bb2..
  .4c433322.
  .cbb33222.
  43bb322ba1
  3333222aa1
  33cb222211
  32bba22111
  .22aa11a1.
  ..211111..`

/** Paints it, in the colours of its shell and its spots. */
export const spawnEggArt = ({ texture }: ArtApi, creature: string, shell: number, spots: number) =>
  texture(creature + SPAWN_EGG, (tile) => {
    const [a, b, c] = rampAround(spots).slice(1)
    outlined(EGG, { ...rampAround(shell), 0: shadeOf(shell, -3), a, b, c })(tile)
  })

import type { BehaviourFeature } from '../../sim/behaviour'
import { setStateAt } from '../../world/BlockView'
import { growTree } from './growth'
import { CUT_OFF } from './leaves'
import { SPECIES } from './species'

const LIGHT_TO_GROW = 9
const GROWTH_CHANCE = 1 / 7

export const treeLife: BehaviourFeature = (api) => {
  api.blocks('#leaves', {
    ticksRandomly: ({ distance, persistent }) => Number(distance) === CUT_OFF && persistent === 'false',
    onRandomTick: (world, position) => world.destroy(position),
  })

  for (const species of SPECIES)
    api.blocks(`${species}_sapling`, {
      onRandomTick(world, position, { id, properties }) {
        if (!world.random.chance(GROWTH_CHANCE)) return
        const { sky, block } = world.lightAt(position)
        if (Math.max(sky, block) < LIGHT_TO_GROW) return
        if (properties.stage === '0') setStateAt(world, position, world.content.blocks.with(id, { stage: '1' }))
        else growTree(world, position, species)
      },
    })
}

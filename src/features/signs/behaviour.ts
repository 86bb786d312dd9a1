import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { BlockEntityType } from '../../sim/BlockEntityType'
import type { NamedPlayer } from '../../sim/commands/Command'
import { linesSchema } from '../../sim/marks'
import { blockAt } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { ABILITIES } from '../../world/player/modes'
import { fitLines, LINE_COUNT, WRITE_SIGN } from '../../world/writing'
import { SIGN } from './content'

const TEXT: BlockEntityType<readonly string[]> = {
  name: SIGN,
  tag: SIGN,
  schema: linesSchema,
  initial: Array.from({ length: LINE_COUNT }, () => ''),
  describe: (lines) => ({ lines }),
}

function openEditor(world: LivingWorld, position: Vec3, player: NamedPlayer) {
  const read = () => {
    const lines = ABILITIES[player.mode].mayBuild && world.blockEntities.get(TEXT, position)
    const wood = blockAt(world, position).block.name.replace(/(_wall)?_sign$/, '')
    return lines ? { data: { text: lines.join('\n'), wood } } : null
  }
  const writeLines = (lines: string[]) => world.blockEntities.set(TEXT, position, lines)
  if (read()) world.screens.show(player, { type: SIGN, position, read, writeLines })
}

export const signWriting: BehaviourFeature = (api) => {
  api.blockEntity(TEXT)
  api.blocks(`#${SIGN}`, { onUse: openEditor })
  api.on('placed', (world, { position, player }) => openEditor(world, position, player))
  api.on('intent', (world, { player, name, value }) => {
    if (name === WRITE_SIGN) world.screens.sourceOf(player)?.writeLines?.(fitLines(value.split('\n')))
  })
}

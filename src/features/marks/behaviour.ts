import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { NamedPlayer } from '../../sim/commands/Command'
import { placeText } from '../../sim/commands/wording'
import { BLOCK_MARKS } from '../../sim/marks'
import { isBlockWithinBorder } from '../../world/border'
import type { Vec3 } from '../../world/coords'
import { faceNamed, type FaceName } from '../../world/faces'
import { EDIT_MARK, SWITCH_LIGHT } from '../../world/marks'
import { canReach } from '../../world/player/digging'
import { ABILITIES } from '../../world/player/modes'
import { SIGN } from '../signs/content'

const mayMark = ({ mode }: NamedPlayer) => ABILITIES[mode].isUnlimited

function openEditor(world: LivingWorld, player: NamedPlayer, position: Vec3, face: FaceName, facing: FaceName) {
  const marksNow = () => world.blockEntities.get(BLOCK_MARKS, position)
  world.screens.show(player, {
    type: SIGN,
    position,
    read() {
      const texts = mayMark(player) && marksNow()?.texts
      return texts ? { data: { text: texts.find((text) => text.face === face)?.lines.join('\n') ?? '' } } : null
    },
    writeLines(lines) {
      const marks = marksNow()!
      const texts = marks.texts.filter((text) => text.face !== face)
      if (lines.some((line) => line.trim())) texts.push({ face, facing, lines })
      world.blockEntities.set(BLOCK_MARKS, position, { ...marks, texts })
    },
  })
}

/** Gives whether the block is a light now, or undefined where there is no block. */
function switchLight({ blockEntities }: LivingWorld, position: Vec3, isLight?: boolean) {
  const marks = blockEntities.get(BLOCK_MARKS, position)
  if (marks) blockEntities.set(BLOCK_MARKS, position, { ...marks, isLight: (isLight ??= !marks.isLight) })
  return marks && isLight
}

export const marking: BehaviourFeature = (api) => {
  api.blockEntity(BLOCK_MARKS)

  api.on('placed', ({ blockEntities }, { position, stack }) => {
    const marks = stack?.name && blockEntities.has(position) && blockEntities.get(BLOCK_MARKS, position)
    if (marks) blockEntities.set(BLOCK_MARKS, position, { ...marks, name: stack.name })
  })

  api.on('intent', (world, { player, name, value }) => {
    const words =
      (name === EDIT_MARK || name === SWITCH_LIGHT) &&
      /^(-?\d+) (\d+) (-?\d+) (\w+) (north|east|south|west)$/.exec(value)
    if (!words || faceNamed(words[4]) < 0 || !mayMark(player)) return
    const position = { x: +words[1], y: +words[2], z: +words[3] }
    if (!canReach(player, position) || !isBlockWithinBorder(world.level.settings.border, position)) return
    if (name === EDIT_MARK) openEditor(world, player, position, words[4] as FaceName, words[5] as FaceName)
    else switchLight(world, position)
  })

  api.command({
    name: 'light',
    usage: 'X Y Z [true|false]',
    summary: 'Switches a block into a light, or back',
    parse(args, { world, sender, author }) {
      const position = args.blockPosition()
      const wanted = args.remaining > 0 ? args.flag() : undefined
      return async () => {
        if (sender && !mayMark(sender)) throw new Error('This works only in creative mode.')
        await world.load(position)
        const isLight = world.blame.on(author, () => switchLight(world, position, wanted), true)
        if (isLight === undefined) throw new Error(`There is no block at ${placeText(position)}.`)
        return `Switched the light at ${placeText(position)} ${isLight ? 'on' : 'off'}`
      }
    },
  })
}

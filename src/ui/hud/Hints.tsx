import { useGameState } from '../../app/hooks'
import type { GameAction } from '../../app/input/actionTable'
import { LESSONS } from '../../app/lessons'
import { useAdvice } from '../guide/useAdvice'
import { withGlyphs } from '../pad/PadGlyph'
import type { Strings } from '../strings'
import { useKeyBindings, useKeyName } from '../useKeys'
import { useStrings } from '../useStrings'

/** What hints call an action's key, and its button on a gamepad. */
export function useActionNames() {
  const strings = useStrings()
  const bindings = useKeyBindings()
  const padBindings = useKeyBindings('padBindings')
  const nameOf = useKeyName()
  const playsUnlocked = useGameState((state) => state.ui.playsUnlocked)

  function keyOf(action: GameAction) {
    const keys = bindings.keysOf(action)
    const code = keys.find((key) => playsUnlocked !== 'keys' || !/^(Mouse|Wheel)/.test(key)) ?? keys.at(0)
    return code ? (strings.buttonsInHints[code] ?? nameOf(code)) : strings.noKey
  }

  const buttonOf = (action: GameAction) => padBindings.keysOf(action).at(0) ?? strings.pad.noButton
  return { keyOf, buttonOf }
}

const Hint = ({ text }: { text?: string }) => text && <p className="bw-hint bw-note">{withGlyphs(text)}</p>

const Advice = ({ how }: { how: Strings['guide']['byTouch'] }) => <Hint text={useAdvice(how)} />

/** The first thing that a new player has not done yet, in the words of their device and their keys. */
export function Hints() {
  const strings = useStrings()
  const { keyOf, buttonOf } = useActionNames()
  const { device, playsUnlocked } = useGameState((state) => state.ui)
  const { learned, hints } = useGameState((state) => state.settings)
  const mode = useGameState(({ player }) => player.mode)
  const lesson = LESSONS[mode]?.find((name) => !learned.includes(name))
  const hasPad = device === 'gamepad'
  const nameOf = hasPad ? buttonOf : keyOf

  function wording() {
    if (device === 'touch') return lesson && strings.touch.hints[lesson]
    if (hasPad && lesson === 'move') return strings.pad.moveHint(nameOf)
    if (!hasPad && playsUnlocked === 'drag' && !learned.includes('drag')) return strings.dragHint
    return lesson && strings.hints[lesson](nameOf)
  }

  if (!hints) return null
  const text = wording()
  if (text || mode !== 'survival') return <Hint text={text} />
  return <Advice how={device === 'touch' ? strings.guide.byTouch : strings.guide.byKeys(nameOf, hasPad)} />
}

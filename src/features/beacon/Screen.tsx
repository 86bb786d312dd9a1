import { useState } from 'react'
import { useGame, useGameActions, useItems, useOpenScreen, useSlot } from '../../app/hooks'
import { EffectIcon } from '../../ui/hud/effects'
import { Slot, SLOTS, SlotScreen } from '../../ui/inventory/kit'
import { useDisplayName, useStrings } from '../../ui/useStrings'
import { Button } from '../../ui/widgets/Button'
import { Digits } from '../../ui/widgets/Digits'
import { EFFECTS } from '../effects/content'
import { BEACON, isPrimary, isSecondary, PAYMENTS, PRIMARIES, reachOf, REGENERATION, TIERS } from './powers'

/** A beacon on so many tiers. It is lit if the real one has them. */
function Pyramid({ tiers, built }: { tiers: number; built: number }) {
  const steps = Array.from({ length: tiers + 1 }, (_, i) => `M${4 - i} ${2 + i - tiers / 2}h${2 * i + 1}v1H${4 - i}z`)
  return (
    <svg className="bw-pyramid" viewBox="0 0 9 5" data-lit={built >= tiers} aria-hidden>
      <path d={steps.join('')} />
      <path d={steps[0]} />
    </svg>
  )
}

export function BeaconScreen() {
  const strings = useStrings().beacon
  const displayName = useDisplayName()
  const { player } = useGame()
  const { iconOf } = useItems()
  const { back } = useGameActions()
  const isPaid = useSlot(SLOTS.grid) !== null
  const data = useOpenScreen()?.data ?? {}
  const tiers = Number(data.tiers)
  const [picked, pick] = useState<string[]>()
  const [primary, wished] = picked ?? [String(data.primary), String(data.secondary)]
  const secondary = isSecondary(wished, primary, tiers) ? wished : ''
  const isNew = primary !== data.primary || secondary !== data.secondary

  function power(name: string, tier: number) {
    const isSecond = tier === TIERS
    const isDoubled = isSecond && name === primary
    const label = `${displayName(name)}${isDoubled ? ' II' : ''}`
    const isOffered = isSecond ? isSecondary(name, primary, tiers) : tiers >= tier
    const second = name === secondary ? '' : name
    return (
      <button
        key={name}
        type="button"
        className="bw-slot bw-power"
        aria-label={label}
        aria-pressed={name === (isSecond ? secondary : primary)}
        aria-disabled={!isOffered}
        data-tip={tiers >= tier ? label : strings.needs(label, tier)}
        onClick={() => isOffered && pick(isSecond ? [primary, second] : [name, wished === primary ? name : wished])}
      >
        <EffectIcon {...EFFECTS.find((effect) => effect.name === name)!} />
        {isDoubled && <b>II</b>}
      </button>
    )
  }

  function confirm() {
    player.intend(BEACON, `${primary} ${secondary}`)
    back()
  }

  return (
    <SlotScreen title={String(data.name ?? displayName(BEACON))} rows={5.4}>
      <div className="bw-beacon">
        <div role="group" aria-label={strings.primary}>
          <h3>{strings.primary}</h3>
          {PRIMARIES.map((names, i) => (
            <div key={i}>
              <Pyramid tiers={i + 1} built={tiers} />
              {names.map((name) => power(name, i + 1))}
            </div>
          ))}
        </div>
        <div role="group" aria-label={strings.secondary}>
          <h3>{strings.secondary}</h3>
          <div>
            <Pyramid tiers={TIERS} built={tiers} />
            {power(REGENERATION, TIERS)}
            {isPrimary(primary, TIERS) && power(primary, TIERS)}
          </div>
          <p role="status">
            {tiers > 0 ? strings.reach : strings.dark} {tiers > 0 && <Digits>{reachOf(tiers)}</Digits>}
          </p>
        </div>
        <footer>
          {PAYMENTS.map((item) => (
            <img key={item} src={iconOf(item)} alt={displayName(item)} data-tip={displayName(item)} />
          ))}
          <Slot index={SLOTS.grid} label={strings.payment} />
          <Button tone="primary" disabled={!(isPaid && isNew && isPrimary(primary, tiers))} onClick={confirm}>
            {strings.confirm}
          </Button>
        </footer>
      </div>
    </SlotScreen>
  )
}

import { useOpenScreen } from '../../app/hooks'
import { Station } from '../../ui/inventory/crafting/Station'
import { HintPicture } from '../../ui/inventory/HintPicture'
import { ProgressArrow, Slot, SLOTS } from '../../ui/inventory/kit'
import { useStrings } from '../../ui/useStrings'
import { pixelPath } from '../../ui/widgets/pixelPath'
import { BOTTLES, FUEL, FUEL_ITEM, INGREDIENT } from './slots'

const BUBBLES = '.##... #..#.. #..#.. .##... ...... ....#. ...#.# ....#. ...... .##... .##... ....#.'.split(' ')

export function BrewingScreen() {
  const { brewing: strings } = useStrings()
  const { fuel = 0, progress = 0 } = useOpenScreen()?.data ?? {}
  const percent = Math.round(Number(fuel) * 100)
  return (
    <Station rows={3}>
      {(guide) => (
        <div className="bw-brewery" data-busy={Number(progress) > 0}>
          <Slot index={SLOTS.container + FUEL} label={strings.fuel}>
            <HintPicture item={FUEL_ITEM} />
          </Slot>
          <svg className="bw-bubbles" viewBox="0 0 6 12" aria-hidden>
            <path d={pixelPath([...BUBBLES, ...BUBBLES])} />
          </svg>
          <Slot index={SLOTS.container + INGREDIENT} label={strings.ingredient}>
            {guide[0]}
          </Slot>
          <ProgressArrow value={Number(progress)} />
          <div className="bw-fuel" role="meter" aria-label={strings.fuelLeft} aria-valuenow={percent}>
            <div style={{ width: `${percent}%` }} />
          </div>
          <svg className="bw-pipes" viewBox="0 0 48 12" aria-hidden>
            <path d="M23 0h2v5h17v7h-2V7H25v5h-2V7H8v5H6V5h17z" />
          </svg>
          <div className="bw-bottles">
            {BOTTLES.map((slot) => (
              <Slot key={slot} index={SLOTS.container + slot} label={strings.bottle(slot + 1)}>
                {guide[1] ?? <HintPicture item="glass_bottle" />}
              </Slot>
            ))}
          </div>
        </div>
      )}
    </Station>
  )
}

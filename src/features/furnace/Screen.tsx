import { useOpenScreen, useRecipeBook } from '../../app/hooks'
import { Station } from '../../ui/inventory/crafting/Station'
import { HintPicture } from '../../ui/inventory/HintPicture'
import { ProgressArrow, Slot, SLOTS } from '../../ui/inventory/kit'
import { useStrings } from '../../ui/useStrings'
import { FUEL, INPUT, OUTPUT } from './slots'

const SIZE = 12
const FLAME = 'M5 0h1v1h1v1h1v3h1V3h1v2h1v5h-1v1H9v1H3v-1H2v-1H1V6h1V4h1v2h1V3h1z'
const CORE = 'M6 5h1v2h1v1h1v2H8v2H4v-1H3V9h1V8h1V6h1z'

/** It burns down from the top as the fuel runs out. */
function Flame({ value }: { value: number }) {
  const strings = useStrings()
  const burnt = SIZE - Math.ceil(value * SIZE)
  return (
    <svg
      className="bw-flame"
      viewBox={`0 0 ${SIZE} ${SIZE}`}
      role="meter"
      aria-label={strings.furnace.fire}
      aria-valuenow={Math.ceil(value * 100)}
    >
      <path d={FLAME} />
      <svg y={burnt}>
        <path d={FLAME} transform={`translate(0 ${-burnt})`} />
        <path d={CORE} transform={`translate(0 ${-burnt})`} />
      </svg>
    </svg>
  )
}

/** What a furnace waits for, if it stands still. */
function useWant() {
  const { furnace } = useStrings()
  const book = useRecipeBook()
  const { type, slots = [], data } = useOpenScreen() ?? {}
  const [input, output] = [slots[INPUT], slots[OUTPUT]]
  if (!input) return output ? undefined : furnace.empty
  const recipe = book.find(({ station, cells }) => station === type && cells[0]!.includes(input.item))
  if (!recipe) return furnace.unfit
  if (output && output.item !== recipe.result.item) return furnace.blocked
  return data?.fire || slots[FUEL] ? undefined : furnace.cold
}

export function FurnaceScreen() {
  const strings = useStrings()
  const { fire = 0, progress = 0 } = useOpenScreen()?.data ?? {}
  return (
    <Station rows={3} note={useWant()}>
      {([guide]) => (
        <>
          <div className="bw-firebox">
            <Slot index={SLOTS.container + INPUT} label={strings.furnace.input}>
              {guide}
            </Slot>
            <Flame value={Number(fire)} />
            <Slot index={SLOTS.container + FUEL} label={strings.furnace.fuel}>
              <HintPicture item="coal" />
            </Slot>
          </div>
          <ProgressArrow value={Number(progress)} />
          <Slot index={SLOTS.container + OUTPUT} label={strings.result} isLarge />
        </>
      )}
    </Station>
  )
}

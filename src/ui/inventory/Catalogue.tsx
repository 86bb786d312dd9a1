import { memo, use, useDeferredValue, useEffect, useLayoutEffect, useRef, useState, type MouseEvent } from 'react'
import type { ItemStack } from '../../world/player/inventory'
import { ItemSlot } from '../widgets/ItemSlot'
import { useStackName } from '../widgets/stackWords'
import { clickOf, TapModeContext, type Click } from './clicks'

/** How many entries before and after those in view have their icons ready. */
const MARGIN = 27
/** More than are ever in view. The rest follow in later renders, a page in each. */
const FIRST_PAGE = 90
const LATER_PAGE = 180

export interface Entry {
  item: string
  count?: number
  enchantments?: ItemStack['enchantments']
  /** The id of the recipe that its tooltip shows. */
  recipe?: number
  isDimmed?: boolean
  isMarked?: boolean
}

/** One of what a cell of a catalogue shows. Any other element gives nothing. */
export const stackOfCell = ({ dataset: { item, enchantments } }: HTMLElement): ItemStack | undefined =>
  item ? { item, count: 1, ...(enchantments && { enchantments: JSON.parse(enchantments) }) } : undefined

const Cell = memo(function Cell(props: Entry & { hasIcon: boolean; isTabStop: boolean }) {
  const { item, count = 1, enchantments, recipe, isDimmed, isMarked, hasIcon, isTabStop } = props
  const stackName = useStackName()
  return (
    <ItemSlot
      stack={hasIcon ? { item, count, enchantments } : null}
      aria-label={stackName({ item, count: 1, enchantments })}
      tabIndex={isTabStop ? 0 : -1}
      data-item={item}
      data-enchantments={JSON.stringify(enchantments)}
      data-recipe={recipe}
      data-dimmed={isDimmed}
      data-marked={isMarked || undefined}
    />
  )
})

function rangeInView({ scrollTop, scrollHeight, clientHeight }: HTMLElement, length: number) {
  const perPixel = length / (scrollHeight || 1)
  return [Math.max(0, scrollTop * perPixel - MARGIN), (scrollTop + clientHeight) * perPixel + MARGIN]
}

interface CatalogueProps<T> {
  label: string
  entries: readonly T[]
  /** Shown when there are no entries. */
  emptyText: string
  /** Hears a click of any button, on an entry or between them. */
  onPick(entry: T | undefined, click: Click): void
}

/** A scrolling grid of items. Icons take time to draw, so only those in view have one. */
export function Catalogue<T extends Entry>({ label, entries, emptyText, onPick }: CatalogueProps<T>) {
  const grid = useRef<HTMLDivElement>(null)
  const mode = use(TapModeContext)
  const [inView, setInView] = useState([0, 0])
  // React renders a deferred value a few milliseconds at a time, so a page of new icons never holds up a frame.
  const [first, end] = useDeferredValue(inView)
  const [wanted, setWanted] = useState(FIRST_PAGE)
  const count = useDeferredValue(wanted)
  const shown = entries.slice(0, count)

  useEffect(() => {
    if (count < entries.length) setWanted(count + LATER_PAGE)
  }, [count, entries.length])

  useLayoutEffect(() => {
    const element = grid.current!
    const measure = () => setInView(rangeInView(element, shown.length))
    const resizes = new ResizeObserver(measure)
    resizes.observe(element)
    measure()
    return () => resizes.disconnect()
  }, [shown.length])

  function pick(event: MouseEvent) {
    const entry = entries[[...event.currentTarget.children].indexOf(event.target as Element)]
    const click = clickOf(event, mode)
    if (click) onPick(entry, click)
  }

  return (
    <div
      ref={grid}
      className="bw-slots bw-catalogue"
      role="group"
      aria-label={label}
      onScroll={({ currentTarget }) => setInView(rangeInView(currentTarget, shown.length))}
      onClick={pick}
      onAuxClick={pick}
    >
      {shown.map((entry, i) => (
        <Cell
          key={[entry.item, Object.keys(entry.enchantments ?? {})].join()}
          {...entry}
          hasIcon={i >= first && i < end}
          isTabStop={i === 0}
        />
      ))}
      {entries.length === 0 && <p className="bw-muted">{emptyText}</p>}
    </div>
  )
}

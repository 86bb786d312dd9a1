import { memo, useDeferredValue, useLayoutEffect, useRef, useState } from 'react'
import { displayName, strings } from '../strings'
import { ItemSlot } from '../widgets/ItemSlot'

/** How many items before and after those in view have their icons ready. */
const MARGIN = 27

interface Handlers {
  onPick(item: string): void
  onPoint(item: string | null): void
}

const Entry = memo(function Entry({ item, hasIcon, onPick, onPoint }: Handlers & { item: string; hasIcon: boolean }) {
  return (
    <ItemSlot
      stack={hasIcon ? { item, count: 1 } : null}
      aria-label={displayName(item)}
      onClick={() => onPick(item)}
      onPointerEnter={() => onPoint(item)}
      onFocus={() => onPoint(item)}
    />
  )
})

function itemsInView({ scrollTop, scrollHeight, clientHeight }: HTMLElement, items: readonly string[]) {
  const perPixel = items.length / (scrollHeight || 1)
  return items.slice(Math.max(0, scrollTop * perPixel - MARGIN), (scrollTop + clientHeight) * perPixel + MARGIN)
}

/** A scrolling grid of items. Icons take time to draw, so only those in view have one. */
export function Catalogue({ items, ...handlers }: Handlers & { items: readonly string[] }) {
  const grid = useRef<HTMLDivElement>(null)
  const [inView, setInView] = useState<readonly string[]>([])
  // React renders a deferred value a few milliseconds at a time, so a page of new icons never holds up a frame.
  const withIcons = new Set(useDeferredValue(inView))

  useLayoutEffect(() => {
    grid.current!.scrollTop = 0
    setInView(itemsInView(grid.current!, items))
  }, [items])

  return (
    <div
      ref={grid}
      className="bw-slots bw-catalogue"
      role="group"
      aria-label={strings.blockPicker}
      onScroll={({ currentTarget }) => setInView(itemsInView(currentTarget, items))}
      onPointerLeave={() => handlers.onPoint(null)}
    >
      {items.map((item) => (
        <Entry key={item} item={item} hasIcon={withIcons.has(item)} {...handlers} />
      ))}
    </div>
  )
}

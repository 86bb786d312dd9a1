import { createContext, use, type CSSProperties, type ReactNode } from 'react'
import { useSlot } from '../../app/hooks'
import type { ItemStack } from '../../world/player/inventory'
import { ItemSlot } from '../widgets/ItemSlot'

/** What slots would hold if the drag that is under way ended now. */
export const PreviewContext = createContext<ReadonlyMap<number, ItemStack | null> | null>(null)

export function useShownSlot(index: number) {
  const stack = useSlot(index)
  const previewed = use(PreviewContext)?.get(index)
  return { stack: previewed === undefined ? stack : previewed, isPreview: previewed !== undefined }
}

interface SlotProps {
  /** By the numbers of `SLOTS`. */
  index: number
  /** What it is for. Its accessible name starts with this. */
  label?: string
  /** For a result. */
  isLarge?: boolean
  /** Shown while it is empty. */
  children?: ReactNode
}

/** One slot of a `SlotScreen`, which does the handling. */
export function Slot({ index, label, isLarge, children }: SlotProps) {
  const { stack, isPreview } = useShownSlot(index)
  return (
    <ItemSlot stack={stack} label={label} data-slot={index} data-large={isLarge} data-preview={isPreview || undefined}>
      {!stack && children}
    </ItemSlot>
  )
}

interface SlotGridProps {
  label: string
  slots: readonly number[]
  columns?: number
  /** What to show in an empty slot. */
  placeholder?(slot: number): ReactNode
}

export function SlotGrid({ label, slots, columns = 9, placeholder }: SlotGridProps) {
  const style = { '--bw-columns': Math.min(columns, slots.length) } as CSSProperties
  return (
    <div className="bw-slots" role="group" aria-label={label} style={style}>
      {slots.map((slot) => (
        <Slot key={slot} index={slot}>
          {placeholder?.(slot)}
        </Slot>
      ))}
    </div>
  )
}

import { useDeferredValue, type ComponentProps, type CSSProperties } from 'react'
import { useItemIcon, useItems } from '../../app/hooks'
import type { Items } from '../../app/Session'
import type { ItemStack } from '../../world/player/inventory'
import { useDisplayName, useStrings } from '../useStrings'
import { Digits } from './Digits'
import { useStackName } from './stackWords'

/** What a player has named a stack, or else its item's name. */
export function StackTitle({ stack: { item, name, enchantments } }: { stack: ItemStack }) {
  const displayName = useDisplayName()
  return (
    <bdi className="bw-stack-title" data-named={!!name} data-enchanted={!!enchantments}>
      {name || displayName(item)}
    </bdi>
  )
}

/** The items whose icons have been drawn, in each world's art. */
const drawnIcons = new WeakMap<Items, Set<string>>()

/** A stack's icon alone, which glints if it is enchanted. New ones follow their screen, a few in each task. */
export function StackIcon({ stack }: { stack: ItemStack }) {
  const items = useItems()
  const drawn = drawnIcons.get(items) ?? drawnIcons.set(items, new Set()).get(items)!
  if (!useDeferredValue(true, drawn.has(stack.item) ? undefined : false)) return null
  drawn.add(stack.item)
  return <Icon stack={stack} />
}

function Icon({ stack: { item, enchantments } }: { stack: ItemStack }) {
  const icon = useItemIcon(item)
  const glint = enchantments && { className: 'bw-glint', style: { '--bw-icon': `url(${icon})` } as CSSProperties }
  return <img src={icon} alt="" draggable={false} {...glint} />
}

/** An icon, with its count and its wear. It fills its parent. */
export function StackPicture({ stack }: { stack: ItemStack }) {
  const { item, count, damage } = stack
  const { factsOf } = useItems()
  const { durability } = factsOf(item)
  const left = damage && durability ? 1 - damage / durability : null
  return (
    <>
      <StackIcon stack={stack} />
      {left !== null && <span className="bw-wear" style={{ '--bw-left': left } as CSSProperties} />}
      {count > 1 && <Digits>{count}</Digits>}
    </>
  )
}

interface ItemSlotProps extends ComponentProps<'button'> {
  stack: ItemStack | null
  /** What the slot is for. */
  label?: string
}

export function ItemSlot({ stack, label, children, ...props }: ItemSlotProps) {
  const strings = useStrings()
  const stackName = useStackName()
  const name = stack ? stackName(stack) : strings.emptySlot
  return (
    <button type="button" className="bw-slot" aria-label={label ? `${label}: ${name}` : name} {...props}>
      {stack && <StackPicture stack={stack} />}
      {children}
    </button>
  )
}

import type { ComponentProps } from 'react'
import { useItems } from '../../app/hooks'
import type { ItemStack } from '../../world/player/inventory'
import { displayName, strings } from '../strings'

interface ItemSlotProps extends ComponentProps<'button'> {
  stack: ItemStack | null
}

export function ItemSlot({ stack, ...props }: ItemSlotProps) {
  const { iconOf } = useItems()
  const name = stack ? displayName(stack.item) : strings.emptySlot
  const count = stack && stack.count > 1 ? stack.count : null
  return (
    <button type="button" className="bw-slot" aria-label={count ? `${name}, ${count}` : name} {...props}>
      {stack && <img src={iconOf(stack.item)} alt="" draggable={false} />}
      {count && <b>{count}</b>}
    </button>
  )
}

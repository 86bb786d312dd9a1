import { useCallback, useMemo, useRef, useState, type KeyboardEvent } from 'react'
import { useGame, useItems } from '../../app/hooks'
import { isTyping, slotOfKey } from '../../client/input/bindings'
import { displayName, strings } from '../strings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { HotbarSlots } from '../widgets/HotbarSlots'
import { Catalogue } from './Catalogue'
import { searchItems } from './searchItems'

/** Every block, for creative mode. A click puts one in the hand, and a digit puts the one under the pointer in that slot. */
export function BlockPicker() {
  const { player } = useGame()
  const { names } = useItems()
  const [search, setSearch] = useState('')
  const [pointedAt, setPointedAt] = useState<string | null>(null)
  const searchField = useRef<HTMLInputElement>(null)
  const found = useMemo(() => searchItems(names, search), [names, search])
  const put = useCallback(
    (item: string, slot = player.selectedSlot) => player.setSlot(slot, { item, count: 1 }),
    [player],
  )

  function onKeyDown(event: KeyboardEvent) {
    if (isTyping(event.nativeEvent) || event.defaultPrevented || event.repeat) return
    const slot = slotOfKey(event.code)
    if (slot !== undefined) return pointedAt ? put(pointedAt, slot) : player.selectSlot(slot)
    // The search does not start with the focus, or the key that closes the picker would only type.
    if (/^\p{L}$/u.test(event.key)) searchField.current?.focus()
  }

  return (
    <Dialog label={strings.blockPicker} className="bw-panel bw-inventory" onKeyDown={onKeyDown}>
      <input
        ref={searchField}
        type="search"
        className="bw-input"
        aria-label={strings.search}
        placeholder={strings.search}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Catalogue items={found} onPick={put} onPoint={setPointedAt} />
      <div className="bw-caption">
        <p>{found.length === 0 ? strings.noMatch : pointedAt && displayName(pointedAt)}</p>
        <Button tone="small" onClick={() => player.setSlot(player.selectedSlot, null)}>
          {strings.clearSlot}
        </Button>
      </div>
      <HotbarSlots />
    </Dialog>
  )
}

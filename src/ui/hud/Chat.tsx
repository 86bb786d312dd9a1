import { useState, type KeyboardEvent } from 'react'
import { useGameActions, useGameState } from '../../app/hooks'
import { isComposing } from '../../client/input/bindings'
import { MAX_TEXT_LENGTH } from '../../protocol/messages'
import { clamp } from '../../world/math'
import { strings } from '../strings'

const HISTORY_KEPT = 100

/** Recent messages, which fade, and while it is open the line to type in. */
export function Chat() {
  const lines = useGameState((state) => state.ui.chat)
  const isOpen = useGameState((state) => state.ui.screen === 'chat')
  const [history, setHistory] = useState<string[]>([])

  return (
    <div className="bw-chat" data-open={isOpen}>
      <div role="log" aria-label={strings.chat}>
        <div>
          {lines.map(({ id, from, text, isError }) => (
            <p key={id} data-error={isError}>
              {from === null ? text : `<${from}> ${text}`}
            </p>
          ))}
        </div>
      </div>
      {isOpen && (
        <ChatLine history={history} onSent={(text) => setHistory([text, ...history].slice(0, HISTORY_KEPT))} />
      )}
    </div>
  )
}

function ChatLine({ history, onSent }: { history: string[]; onSent(text: string): void }) {
  const { say, show } = useGameActions()
  const [text, setText] = useState(useGameState((state) => state.ui.chatStart))
  const [recalled, setRecalled] = useState(-1)

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent)) return
    if (event.key === 'Enter') {
      if (text.trim()) [say, onSent].forEach((pass) => pass(text.trim()))
      show(null)
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      const index = clamp(recalled + (event.key === 'ArrowUp' ? 1 : -1), -1, history.length - 1)
      setRecalled(index)
      setText(history[index] ?? '')
    } else if (event.key !== 'Tab') return
    event.preventDefault()
  }

  return (
    <input
      className="bw-input"
      aria-label={strings.chat}
      placeholder={strings.chatHint}
      value={text}
      maxLength={MAX_TEXT_LENGTH}
      autoFocus
      autoComplete="off"
      spellCheck={false}
      onChange={({ target }) => setText(target.value)}
      onKeyDown={onKeyDown}
    />
  )
}

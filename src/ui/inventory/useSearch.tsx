import { useRef, useState, type KeyboardEvent } from 'react'

/** A search field that a letter typed anywhere in its screen starts to fill. */
export function useSearch(label: string) {
  const [text, setText] = useState('')
  const input = useRef<HTMLInputElement>(null)
  return {
    text,
    clear: () => setText(''),
    // It does not start with the focus, or the key that closes the screen would only type.
    onKey: ({ key }: KeyboardEvent) => void (/^\p{L}$/u.test(key) && input.current?.focus()),
    field: (
      <input
        ref={input}
        type="search"
        className="bw-input"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    ),
  }
}

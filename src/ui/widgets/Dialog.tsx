import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'

const CONTROLS = 'button:enabled, input:enabled:not([hidden], [type=radio]:not(:checked))'

interface DialogProps {
  label: string
  /** Takes the place of the usual panel and heading. */
  className?: string
  onKeyDown?(event: KeyboardEvent): void
  children: ReactNode
}

/** A screen over the game. It takes the focus only if the game has it, and Tab goes round within it. */
export function Dialog({ label, className, onKeyDown, children }: DialogProps) {
  const dialog = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const element = dialog.current!
    if (!element.closest('.blockwild')?.contains(document.activeElement)) return
    const first = element.querySelector<HTMLElement>('[data-autofocus]') ?? element
    first.focus({ preventScroll: true })
  }, [])

  function keepTabInside(event: KeyboardEvent) {
    const controls = [...dialog.current!.querySelectorAll<HTMLElement>(CONTROLS)]
    if (event.shiftKey) controls.reverse()
    if (event.key !== 'Tab' || event.target !== controls.at(-1)) return
    event.preventDefault()
    controls[0].focus()
  }

  return (
    <div className="bw-screen" onKeyDown={keepTabInside}>
      <div
        ref={dialog}
        className={className ?? 'bw-panel'}
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        {!className && <h2>{label}</h2>}
        {children}
      </div>
    </div>
  )
}

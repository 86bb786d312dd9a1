import { useCallback, useState } from 'react'
import { messageOf } from '../../world/errors'

/** Runs work that may fail. `outcome` shows its error, or the text that it resolves with. */
export function useAttempt() {
  const [result, setResult] = useState<{ text: string; hasFailed: boolean } | null>(null)

  const attempt = useCallback(async (work: () => Promise<string | void>) => {
    try {
      const text = await work()
      setResult(text ? { text, hasFailed: false } : null)
    } catch (error) {
      setResult({ text: messageOf(error), hasFailed: true })
    }
  }, [])

  const outcome = result && (
    <p className="bw-outcome" role={result.hasFailed ? 'alert' : 'status'}>
      {result.text}
    </p>
  )
  return { attempt, outcome }
}

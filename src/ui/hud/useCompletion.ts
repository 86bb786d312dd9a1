import { useEffect, useState } from 'react'
import { useGame } from '../../app/hooks'
import type { Completion } from '../../protocol/messages'

/** The latest completion of a command, with the text that it is for: that may be a key or two behind. */
export function useCompletion(text: string) {
  const game = useGame()
  const [latest, setLatest] = useState<(Completion & { text: string }) | null>(null)
  const isCommand = text.startsWith('/')

  useEffect(() => {
    // Answers come in order. A world that has closed gives none.
    if (isCommand)
      game.complete(text).then(
        (completion) => setLatest({ ...completion, text }),
        () => {},
      )
  }, [game, text, isCommand])

  return isCommand ? latest : null
}

import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useMemo } from 'react'
import { useGameState } from '../app/hooks'
import { FRAME_CAPS } from '../client/settings'
import { Governor } from '../render/Governor'

/** The highest rate that is worth a smaller picture. */
const AIM = 60
/** A refresh that comes this little before a frame is due still counts. */
const SLACK_MS = 1

/** Asks for frames no faster than the cap, and says which scale of the picture holds the rate. */
export function FramePacer({ scale, onScale }: { scale: number; onScale(scale: number): void }) {
  const invalidate = useThree((state) => state.invalidate)
  const cap = useGameState(({ settings }) => settings.frameCap)
  const isOn = useGameState(({ settings, ui }) => settings.autoScale && ui.phase !== 'loading')
  const governor = useMemo(() => (isOn ? new Governor(1000 / Math.min(AIM, cap)) : null), [isOn, cap])

  useEffect(() => {
    if (cap === FRAME_CAPS.max) return
    let due = 0
    let request = requestAnimationFrame(function pace(now) {
      request = requestAnimationFrame(pace)
      if (now < due - SLACK_MS) return
      due = Math.max(due + 1000 / cap, now)
      invalidate()
    })
    return () => cancelAnimationFrame(request)
  }, [cap, invalidate])

  useFrame((_, seconds) => {
    governor?.note(seconds * 1000)
    const wanted = governor?.scale ?? 1
    // React keeps every update until the next render, even one that changes nothing.
    if (wanted !== scale) onScale(wanted)
  })
  return null
}

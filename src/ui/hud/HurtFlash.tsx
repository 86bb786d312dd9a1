import { useWound } from './useWound'

/** Reddens the edges of the view for a moment after each wound. */
export function HurtFlash() {
  const wound = useWound()
  return wound && <div key={wound.id} className="bw-hurt" />
}

import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react'
import { useGameState } from '../../app/hooks'
import { LIMBS, PLAYER_MODEL, type PlayerJoint } from '../../world/models/playerModel'
import { DEFAULT_BODY, EYES } from '../../world/models/playerSkin'
import type { Covering } from '../../world/models/skin'
import { Box, translated } from './Box'

const JOINTS = Object.keys(PLAYER_MODEL.joints) as PlayerJoint[]

/** Eyes that the styles can move and shut. They cover the painted ones. */
const LIVE_EYES = EYES.places.map(([x, y, width, height]) => (
  <svg key={x} {...{ x, y, width, height }}>
    <rect width={width} height={height} fill={EYES.colours.white} />
    <g data-part="pupil">
      <rect x={0.5} width={1} height={height} fill={EYES.colours.iris} />
      <rect x={0.5} width={1} height={1} fill={EYES.colours.pupil} />
    </g>
    <rect data-part="lid" width={width} height={height} fill={EYES.colours.lid} />
  </svg>
))

interface FigureProps {
  /** What is worn over the body. */
  wears?: readonly Covering[]
  /** Which of those glint. */
  glints?: readonly boolean[]
  /** What hangs on a joint, such as an item in a hand. */
  holds?: Partial<Record<PlayerJoint, ReactNode>>
}

function Joint({ name, ...props }: FigureProps & { name: PlayerJoint }) {
  const { wears = [], glints, holds } = props
  const own = useGameState(({ ui }) => ui.skin)
  return (
    <div style={{ transform: translated(PLAYER_MODEL.joints[name].pivot) }}>
      <div data-joint={name}>
        {[own ?? DEFAULT_BODY, ...wears].map(({ boxes, skin }, layer) =>
          boxes.map(
            (box, i) =>
              box.joint === name && (
                <Box key={`${layer} ${i}`} box={box} skin={skin} glints={glints?.[layer - 1]}>
                  {!own && box === LIMBS.head && LIVE_EYES}
                </Box>
              ),
          ),
        )}
        {holds?.[name]}
        {JOINTS.filter((child) => PLAYER_MODEL.joints[child].parent === name).map((child) => (
          <Joint key={child} name={child} {...props} />
        ))}
      </div>
    </div>
  )
}

/** Tells the styles where the pointer is, as angles from the figure's eyes. */
function useGaze(isStill: boolean) {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isStill) return
    const element = frame.current!
    function follow({ clientX, clientY }: PointerEvent) {
      const { left, top, width, height } = element.getBoundingClientRect()
      element.style.setProperty('--bw-yaw', `${Math.atan2(clientX - left - width / 2, height / 2)}`)
      element.style.setProperty('--bw-pitch', `${Math.atan2(top + height / 5 - clientY, height / 2)}`)
    }
    const listening = new AbortController()
    for (const event of ['pointermove', 'pointerdown'] as const)
      element.ownerDocument.addEventListener(event, follow, { signal: listening.signal })
    return () => listening.abort()
  }, [isStill])
  return frame
}

/** The player's model without a canvas. It breathes, blinks and watches the pointer, unless `cameraMotion` is 0. */
export function Figure({ className, label, ...props }: FigureProps & { className: string; label: string }) {
  const isStill = useGameState(({ settings }) => settings.cameraMotion === 0)
  // Its hundreds of elements follow the screen around it, in a render that holds no frame up.
  const isDue = useDeferredValue(true, false)
  return (
    <div ref={useGaze(isStill)} className={className} role="img" aria-label={label}>
      <div className="bw-figure" data-alive={!isStill || undefined}>
        {isDue && <Joint name="hips" {...props} />}
      </div>
    </div>
  )
}

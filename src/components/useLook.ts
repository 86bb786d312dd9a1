import { useLayoutEffect, useMemo } from 'react'
import { useGameState, useSession } from '../app/hooks'
import { Shading, type SceneLook } from '../render/Shading'
import { useAtmosphere } from './useAtmosphere'

/** Makes what the parts of one scene share. */
export function useLook(): SceneLook {
  const { tables } = useSession()
  const atmosphere = useAtmosphere()
  const look = useMemo(() => ({ atmosphere, shading: new Shading(atmosphere), tables }), [atmosphere, tables])
  const brightness = useGameState((state) => state.settings.brightness)
  useLayoutEffect(() => look.shading.setBrightness(brightness), [look, brightness])
  const isRestless = useGameState((state) => state.settings.cameraMotion > 0)
  useLayoutEffect(() => look.shading.setRestless(isRestless), [look, isRestless])
  return look
}

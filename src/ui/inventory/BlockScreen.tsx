import { useGameState, useSession } from '../../app/hooks'
import { ContainerScreen } from './ContainerScreen'

/** The built-in screen for whatever a block has opened. */
export function BlockScreen() {
  const type = useGameState(({ inventory }) => inventory.screen?.type)
  const { screens } = useSession()
  if (type === undefined) return null
  const Screen = Object.hasOwn(screens, type) ? screens[type] : ContainerScreen
  return <Screen />
}

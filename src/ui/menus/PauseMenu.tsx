import { useGame, useGameActions, useGameState } from '../../app/hooks'
import { nextPerspective } from '../../client/uiState'
import { BuildingButton } from '../building/BuildingButton'
import { ProgressButtons } from '../progress/ProgressButtons'
import { useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { DifficultyChoice } from '../widgets/DifficultyChoice'
import { ExportButton } from '../widgets/ExportButton'
import { FullscreenButton } from '../widgets/FullscreenButton'
import { QuitButton } from '../widgets/QuitButton'
import { ServerMenu } from './servers/ServerMenu'
import { useSeedLink } from './worlds/useSeedLink'
import { useWorlds } from './worlds/useWorlds'

export function PauseMenu() {
  const server = useGameState((state) => state.ui.server)
  return server ? <ServerMenu server={server} /> : <LocalMenu />
}

function LocalMenu() {
  const strings = useStrings()
  const { show, setPerspective } = useGameActions()
  const { player, world } = useGame()
  const { share, link } = useSeedLink({ seed: world.seed, terrain: world.terrain, mode: player.mode })
  const perspective = useGameState((state) => state.ui.perspective)
  const hasMenu = useGameState((state) => state.ui.hasMenu)
  const isAtRisk = useWorlds('atRisk').worlds?.some(({ name }) => name === world.name)

  return (
    <Dialog label={strings.paused}>
      <Button tone="primary" data-autofocus onClick={() => show(null)}>
        {strings.resume}
      </Button>
      <ProgressButtons />
      <DifficultyChoice />
      <div className="bw-row">
        <Button onClick={() => show('settings')}>{strings.settings}</Button>
        <BuildingButton />
        <FullscreenButton />
      </div>
      <Button onClick={() => setPerspective(nextPerspective(perspective))}>{strings.perspectives[perspective]}</Button>
      {share && <Button onClick={share}>{strings.seedLink.share}</Button>}
      {link}
      <ExportButton />
      {/* With a menu, the title screen makes the offer. */}
      {isAtRisk && !hasMenu && <p className="bw-aside">{strings.backup.inWorld}</p>}
      <QuitButton />
    </Dialog>
  )
}

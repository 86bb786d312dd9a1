import { useGame, useGameActions, useGameState } from '../../app/hooks'
import { strings } from '../strings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { ExportButton } from '../widgets/ExportButton'
import { useAttempt } from '../widgets/useAttempt'

export function PauseMenu() {
  const game = useGame()
  const { show, quit } = useGameActions()
  const { hasMenu, saveProblem } = useGameState((state) => state.ui)
  const { attempt, outcome } = useAttempt()

  return (
    <Dialog label={strings.paused}>
      <Button tone="primary" data-autofocus onClick={() => show(null)}>
        {strings.resume}
      </Button>
      <Button onClick={() => show('settings')}>{strings.settings}</Button>
      <ExportButton />
      {hasMenu && saveProblem === null && (
        <Button onClick={() => attempt(() => game.save().then(quit))}>{strings.quit}</Button>
      )}
      {hasMenu && saveProblem !== null && (
        <Button tone="danger" onClick={quit}>
          {strings.quitUnsaved}
        </Button>
      )}
      {outcome}
    </Dialog>
  )
}

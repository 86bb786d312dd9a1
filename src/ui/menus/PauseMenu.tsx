import { useGameActions } from '../../app/hooks'
import { strings } from '../strings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { ExportButton } from '../widgets/ExportButton'
import { QuitButton } from '../widgets/QuitButton'

export function PauseMenu() {
  const { show } = useGameActions()

  return (
    <Dialog label={strings.paused}>
      <Button tone="primary" data-autofocus onClick={() => show(null)}>
        {strings.resume}
      </Button>
      <Button onClick={() => show('settings')}>{strings.settings}</Button>
      <ExportButton />
      <QuitButton />
    </Dialog>
  )
}

import { useGameActions, useGameState } from '../../app/hooks'
import { useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { ServerNotice } from './servers/ServerNotice'

/** Says why the world has closed, or could not open. */
export function NoticeScreen() {
  const strings = useStrings()
  const { quit, restart } = useGameActions()
  const { notice, hasMenu, server } = useGameState((state) => state.ui)
  if (server) return <ServerNotice server={server} />
  return (
    <Dialog label={strings.stopped}>
      <p role="alert">{notice}</p>
      <Button tone="primary" data-autofocus onClick={restart}>
        {strings.tryAgain}
      </Button>
      {hasMenu && <Button onClick={quit}>{strings.toTitle}</Button>}
    </Dialog>
  )
}

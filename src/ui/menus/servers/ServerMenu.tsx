import { useGameActions, useGameState } from '../../../app/hooks'
import type { ServerVisit } from '../../../client/uiState'
import { BuildingButton } from '../../building/BuildingButton'
import { PlayersButton } from '../../company/PlayersButton'
import { ProgressButtons } from '../../progress/ProgressButtons'
import { useStrings } from '../../useStrings'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { DifficultyChoice } from '../../widgets/DifficultyChoice'
import { ExportButton } from '../../widgets/ExportButton'
import { FullscreenButton } from '../../widgets/FullscreenButton'
import { QuitButton } from '../../widgets/QuitButton'
import { useCopy } from '../../widgets/useCopy'

/** The pause menu of a server's world, which does not pause. */
export function ServerMenu({ server }: { server: ServerVisit }) {
  const { servers: texts, ...strings } = useStrings()
  const { show } = useGameActions()
  const isOperator = useGameState(({ players }) => players.me?.isOperator)
  const { copy, copied } = useCopy({ ...texts, label: texts.link })

  return (
    <Dialog label={texts.menu}>
      <p className="bw-server-name">{texts.goesOn(server.name)}</p>
      <Button tone="primary" data-autofocus onClick={() => show(null)}>
        {strings.resume}
      </Button>
      <PlayersButton />
      <ProgressButtons />
      {isOperator && <DifficultyChoice />}
      <div className="bw-row">
        <Button onClick={() => show('settings')}>{strings.settings}</Button>
        <BuildingButton />
        <FullscreenButton />
      </div>
      <div className="bw-row">
        <Button onClick={() => copy(server.link)}>{texts.copyLink}</Button>
        <Button onClick={() => show('identity')}>{strings.identity.title}</Button>
      </div>
      {copied}
      {isOperator && <ExportButton />}
      <QuitButton />
    </Dialog>
  )
}

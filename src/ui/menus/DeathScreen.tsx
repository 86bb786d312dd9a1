import { useGame, useGameState } from '../../app/hooks'
import { useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { QuitButton } from '../widgets/QuitButton'
import { useAttempt } from '../widgets/useAttempt'
import { useLateFocus } from '../widgets/useLateFocus'

export function DeathScreen() {
  const strings = useStrings()
  const game = useGame()
  const death = useGameState(({ player }) => player.death)
  const hasDropped = useGameState(({ player }) => player.belongings !== null)
  const { attempt, outcome } = useAttempt()
  const respawn = useLateFocus()

  return (
    <Dialog
      label={strings.died}
      className="bw-death"
      onKeyDown={(event) => event.repeat && event.code === 'Space' && event.preventDefault()}
    >
      <h2>{strings.died}</h2>
      <p role="alert">{death && strings.death(death, game.player.name)}</p>
      {hasDropped && <p className="bw-aside">{strings.belongings}</p>}
      <Button ref={respawn} tone="primary" onClick={() => attempt(() => game.player.respawn())}>
        {strings.respawn}
      </Button>
      <QuitButton />
      {outcome}
    </Dialog>
  )
}

import { useGameActions, useGameState } from '../../../app/hooks'
import type { ServerVisit } from '../../../client/uiState'
import { useStrings } from '../../useStrings'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'

/** Says why the player is not on a server, and offers what may help. */
export function ServerNotice({ server }: { server: ServerVisit }) {
  const { joining: texts, ...strings } = useStrings()
  const { join, quit } = useGameActions()
  const { notice, hasMenu } = useGameState((state) => state.ui)
  const { link, name, code, saves, obstacle, hasServedPage } = server
  const isPageAtFault = obstacle === 'version' || obstacle === 'insecure' || obstacle === 'plugins'

  function nextStep(): [label: string, step: () => void] {
    if (isPageAtFault && hasServedPage) return [texts.reload, () => location.reload()]
    if (isPageAtFault) return [texts.ownPage, () => void open(link, '_blank', 'noopener,noreferrer')]
    const again = () => join(link, { name: name || undefined, code: code ?? undefined, saves })
    return [obstacle === 'replaced' ? texts.playHere : texts.again, again]
  }
  const [label, step] = nextStep()
  const isBanned = obstacle === 'banned'

  return (
    <Dialog label={texts.refusals[obstacle ?? 'other'] ?? texts.notConnected}>
      <p className="bw-server-name">{server.label}</p>
      <p className="bw-reason" role="alert">
        {notice}
      </p>
      {isBanned && <p className="bw-aside">{texts.askHost}</p>}
      {!(isBanned && hasMenu) && (
        <Button tone="primary" data-autofocus onClick={step}>
          {label}
        </Button>
      )}
      {obstacle === 'replaced' && <Button onClick={() => join(link, { asks: true })}>{texts.otherName}</Button>}
      {hasMenu && (
        <Button data-autofocus onClick={quit}>
          {strings.toTitle}
        </Button>
      )}
    </Dialog>
  )
}

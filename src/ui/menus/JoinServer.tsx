import { useState, type FormEvent } from 'react'
import { useGameActions, useGameState } from '../../app/hooks'
import { useServers } from '../../app/online/useServers'
import type { ServerVisit } from '../../client/uiState'
import { checkPlayerName, MAX_PLAYER_NAME_LENGTH } from '../../protocol/playerName'
import { useStrings } from '../useStrings'
import { Button } from '../widgets/Button'
import { Dialog } from '../widgets/Dialog'
import { TextField } from '../widgets/fields'
import { useAttempt } from '../widgets/useAttempt'
import { LinkField } from './servers/LinkField'

const NAMES_OFFERED = 4

const anyOf = (words: string) => words.split(' ').at(Math.random() * words.split(' ').length)!

/** Asks who the player is on a server, and for whatever else has kept them out. */
export function JoinServer() {
  const server = useGameState(({ ui }) => ui.server)
  return server && <JoinForm server={server} />
}

function JoinForm({ server }: { server: ServerVisit }) {
  const { joining: texts, ...strings } = useStrings()
  const { back, join } = useGameActions()
  const { check } = useServers()
  const { notice, hasMenu, device } = useGameState(({ ui }) => ui)
  const { attempt, outcome } = useAttempt()
  const suggestion = () => anyOf(texts.nameStarts) + anyOf(texts.nameEnds)
  const [name, setName] = useState(() => server.name || suggestion())
  const [code, setCode] = useState(server.code)
  const [link, setLink] = useState('')
  const needsLink = server.obstacle === 'invite'
  const isWarned = server.obstacle === 'foreignCode' && code === server.code
  // The keyboard would come up over the form.
  const takesFocus = device === 'keyboard'
  const others = server.names.filter((other) => other !== name).slice(0, NAMES_OFFERED)

  const joinAs = (who: { name: string } | { code: string }) =>
    attempt(async () => {
      if ('name' in who) checkPlayerName(who.name.trim().normalize('NFC'))
      if (needsLink && link.trim() === '') throw new Error(strings.servers.noLink)
      join(needsLink ? check(link) : server.link, { ...who, trustsAddress: isWarned, saves: server.saves })
    })

  function submit(event: FormEvent) {
    event.preventDefault()
    void joinAs(code === null ? { name } : { code })
  }

  return (
    <Dialog label={texts.title}>
      <p className="bw-server-name">{server.label}</p>
      <form onSubmit={submit}>
        {needsLink && <LinkField value={link} onChange={setLink} takesFocus={takesFocus} />}
        {code === null ? (
          <div className="bw-with-button">
            <TextField
              label={texts.name}
              value={name}
              maxLength={MAX_PLAYER_NAME_LENGTH}
              aria-invalid={server.obstacle === 'name' && name === server.name}
              data-autofocus={takesFocus || undefined}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setName(target.value)}
            />
            <Button onClick={() => setName(suggestion())}>{texts.suggest}</Button>
          </div>
        ) : (
          <TextField
            label={texts.code}
            value={code}
            autoCapitalize="off"
            data-code
            data-autofocus={takesFocus || undefined}
            onChange={({ target }) => setCode(target.value)}
          />
        )}
        <p className="bw-aside">{code === null ? texts.nameHint : texts.codeHint}</p>
        {outcome ||
          (server.obstacle && (
            <p className="bw-outcome" role="alert">
              {notice}
            </p>
          ))}
        {others.length > 0 && (
          <div className="bw-names" role="group" aria-label={texts.earlier}>
            {texts.earlier}
            {others.map((other) => (
              <Button key={other} tone="small" onClick={() => joinAs({ name: other })}>
                {other}
              </Button>
            ))}
          </div>
        )}
        <div className="bw-row bw-wraps">
          {hasMenu && <Button onClick={back}>{strings.back}</Button>}
          <Button onClick={() => setCode(code === null ? '' : null)}>
            {code === null ? texts.useCode : texts.useName}
          </Button>
          <Button tone="primary" type="submit" data-autofocus>
            {isWarned ? texts.joinAnyway : texts.join}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}

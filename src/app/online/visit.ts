import { patch } from '../../client/stores'
import type { Obstacle, ServerVisit } from '../../client/uiState'
import { Identities } from '../../net/identity'
import { readCode } from '../../net/identityCode'
import { addressOf, ServerBook } from '../../net/ServerBook'
import { formatJoinLink } from '../../protocol/joinLink'
import { checkPlayerName } from '../../protocol/playerName'
import { messageOf } from '../../world/errors'
import type { App } from '../App'
import { addChatLine } from '../mirrorSession'
import { hasServedThisPage, readLink } from './addresses'
import { obstacleOf } from './obstacleOf'
import { checkReach, Obstructed, pluginsFor, survey } from './survey'

export interface JoinOptions {
  /** Who to play as. Left out, it is who this browser last was there, and the first time the player is asked. */
  name?: string
  /** An identity's code, in place of a name. */
  code?: string
  /** Sends the code even if it was made at another address. */
  trustsAddress?: boolean
  /** Shows the form for a name even if one is known. */
  asks?: boolean
  /** Adds the server to the saved list, once the player is in. */
  saves?: boolean
}

/** What the form can mend. */
const FOR_THE_FORM: readonly Obstacle[] = ['invite', 'name', 'code', 'foreignCode']

function blaming<T>(obstacle: Obstacle, work: () => T) {
  try {
    return work()
  } catch (error) {
    throw new Obstructed(obstacle, messageOf(error))
  }
}

function identityIn(code: string, base: string, trustsAddress = false) {
  const { identity, isForElsewhere } = blaming('code', () => readCode(code, base))
  if (!isForElsewhere || trustsAddress) return identity
  throw new Obstructed(
    'foreignCode',
    'This code was made at another address. Go on only if this is the same server, since it will learn the code.',
  )
}

/** Joins a server, within one of the app's transitions. It ends in the world, at the form or at a notice. */
export async function visit(app: App, text: string, options: JoinOptions, isCurrent: () => boolean) {
  const { ui } = app.stores
  const book = new ServerBook(app.records)
  const { link, label, names, listedAt } = book.lookUp(readLink(text))
  const identities = new Identities(app.records, link.base)
  const { code, saves = false } = options
  const name = (options.name ?? names[0] ?? '').trim().normalize('NFC')
  const server: ServerVisit = {
    link: formatJoinLink(link),
    address: addressOf(link),
    label,
    name,
    code: code ?? null,
    names,
    saves,
    hasServedPage: hasServedThisPage(link),
    isRemembered: false,
    obstacle: null,
  }
  if (!isCurrent()) return
  ui.setState({ server })

  const leaving = new AbortController()
  const stopWatching = app.sessions.subscribe(() => isCurrent() || leaving.abort())
  try {
    checkReach(link)
    // Until the player has answered, the server hears nothing of them.
    if (options.asks || (options.name ?? code ?? names[0]) === undefined)
      return void app.showMenu({ screen: 'join', server })
    const status = await survey(link, leaving.signal)
    const plugins = pluginsFor(link, status.plugins, app.plugins)
    const identity =
      code === undefined
        ? blaming('name', () => identities.of(checkPlayerName(name)))
        : identityIn(code, link.base, options.trustsAddress)

    const browser = identities.browserMark()
    const session = await app.startSession({ server: { link, identity: { ...identity, browser } }, world: {}, plugins })
    app.onLeaving(() => session.dispose())
    const { client } = session
    if (!isCurrent()) return
    if (client.closeReason !== null) throw new Error(client.closeReason)

    const { isStored, displacedTo } = identities.keep(identity)
    const others = names.filter((other) => other.toLowerCase() !== client.name.toLowerCase())
    const notes = { invite: link.invite, names: [client.name, ...others], visitedAt: Date.now() }
    const isNoted = book.note(link, { ...notes, listedAt: listedAt ?? (saves ? Date.now() : undefined) })
    ui.setState({
      server: { ...server, name: client.name, code: null, names: notes.names, isRemembered: isStored && isNoted },
    })

    const tell = (text: string) => addChatLine(app.stores, { from: null, text, isError: !isStored })
    if (!isStored) tell(`This browser cannot store who you are. To stay ${client.name}, copy your code: /login`)
    if (displacedTo) tell(`This browser's earlier secret for that name is set aside, as "${displacedTo}".`)
    app.onLeaving(
      client.events.on('close', ({ reason }) =>
        patch(ui, { server: { ...ui.getState().server!, obstacle: obstacleOf(reason) } }),
      ),
    )
    app.play(session)
  } catch (error) {
    if (!isCurrent()) return
    const notice = messageOf(error)
    const obstacle = error instanceof Obstructed ? error.obstacle : obstacleOf(notice)
    const refused = { ...server, obstacle }
    if (FOR_THE_FORM.includes(obstacle)) return void app.showMenu({ screen: 'join', server: refused, notice })
    ui.setState({ server: refused })
    throw error
  } finally {
    stopWatching()
  }
}

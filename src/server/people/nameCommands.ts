import { createHash, randomBytes } from 'node:crypto'
import type { Command, NamedPlayer } from '../../sim/commands/Command'
import { playerCalled } from '../../sim/commands/selectors'
import { decodePlayer } from '../../storage/records'
import { freePlaceNear } from '../../world/player/freePlace'
import { createPlayer } from '../../world/player/Player'
import { isDead } from '../../world/player/vitals'
import { readPresent } from './companyCommands'
import type { Office } from './Moderation'
import { ago, SPANS } from './spans'

const PASS_DAYS = 7
const RELEASE_MINUTES = 10

const hashOf = (code: string) => createHash('sha256').update(code.toLowerCase()).digest('hex')

/** A name that nobody owns could be taken by anyone, so its rights wait behind a code. */
async function op({ accounts }: Office, name: string) {
  const account = accounts.find(name)
  if (account?.ban) throw new Error(`${account.name} is banned. Use pardon first.`)
  if (account?.secretHash) {
    await accounts.change(name, { isOperator: true, pass: undefined })
    return `${account.name}, who first joined ${ago(account.ownedSince!)}, is now an operator`
  }
  const code = randomBytes(8).toString('hex')
  await accounts.change(name, { pass: { hash: hashOf(code), until: Date.now() + PASS_DAYS * SPANS.day } })
  return `Nobody owns the name ${name} yet. Whoever types this in the game within ${PASS_DAYS} days becomes an operator: /claim ${code}`
}

async function claim({ accounts, log }: Office, { name }: NamedPlayer, code: string) {
  const hash = hashOf(code)
  const [holder] = accounts.where(({ pass }) => pass?.hash === hash && Date.now() < pass.until)
  if (!holder) throw new Error('That code is wrong, used or too old.')
  await accounts.change(holder.name, { pass: undefined })
  await accounts.change(name, { isOperator: true })
  log.info({ player: name, codeFor: holder.name }, 'became an operator')
  return 'You are now an operator'
}

async function release({ accounts, door }: Office, name: string) {
  const { isOperator } = accounts.named(name)
  const freeUntil = Date.now() + RELEASE_MINUTES * SPANS.minute
  await accounts.change(name, { secretHash: undefined, isOperator: false, freeUntil })
  door.turnOut(name, 'An operator has released your name.')
  const rights = isOperator ? ' They are no longer an operator.' : ''
  return `The next to join as ${name} within ${RELEASE_MINUTES} minutes gets that name and its belongings.${rights}`
}

/** An exchange loses and doubles nothing, and doing it again takes it back. */
async function inherit({ accounts, simulation }: Office, name: string, heir: NamedPlayer) {
  const { saver } = simulation
  if (accounts.named(name).secretHash) throw new Error(`${name} has an owner. Use release first.`)
  const bytes = await saver.readPlayer(name)
  if (!bytes) throw new Error(`${name} has no belongings.`)
  const saved = decodePlayer(bytes)
  const { life } = simulation.realm(saved.dimension)
  await life.load(saved.position)
  if (!simulation.players.includes(heir) || isDead(heir) || heir.sleep)
    throw new Error(`${heir.name} must be here, alive and awake.`)
  simulation.realm(heir.dimension).screens.close(heir)
  saver.keepPlayer({ ...heir, name })
  const position = freePlaceNear(life, saved.position)
  simulation.travel(heir, saved.dimension, position)
  Object.assign(heir, createPlayer(position, saved.mode), saved, { position })
  simulation.realm(heir.dimension).screens.close(heir)
  await saver.save()
  return `${heir.name} has changed places and belongings with ${name}`
}

/** Who owns which name, and with what rights. */
export function nameCommands(office: Office): Command[] {
  const { accounts, door } = office
  return [
    {
      name: 'op',
      isModeration: true,
      usage: '[NAME]',
      summary: 'Makes a player an operator, or tells who is one',
      parse(args, context) {
        if (args.remaining === 0)
          return () => `Operators: ${accounts.names(({ isOperator }) => isOperator).join(', ') || 'none'}`
        const name = args.name('a name', accounts.names())
        return async () => {
          const reply = await door.holding(name, () => op(office, name))
          const player = playerCalled(name, context)
          if (player) context.world.tell(player, 'You are now an operator')
          return reply
        }
      },
    },
    {
      name: 'deop',
      isModeration: true,
      usage: 'NAME',
      summary: "Takes an operator's rights away",
      parse(args, context) {
        const name = args.name(
          'a name',
          accounts.names(({ isOperator, pass }) => isOperator || pass),
        )
        const account = accounts.find(name)
        if (!account?.isOperator && !account?.pass) throw new Error(`"${name}" is no operator.`)
        return async () => {
          await accounts.change(name, { isOperator: false, pass: undefined })
          const player = playerCalled(name, context)
          if (player && account.isOperator) context.world.tell(player, 'You are no longer an operator')
          return account.isOperator
            ? `${account.name} is no longer an operator`
            : `The code for ${account.name} is void`
        }
      },
    },
    {
      name: 'claim',
      isAlwaysAllowed: true,
      usage: 'CODE',
      summary: 'Makes you an operator, with a code from the host',
      parse(args, { caller }) {
        const code = args.word('a code')
        return () => claim(office, caller, code)
      },
    },
    {
      name: 'release',
      isModeration: true,
      usage: 'NAME',
      summary: 'Lets the owner of a name take it again with a new secret',
      parse(args) {
        const { name } = accounts.named(args.name('a name', accounts.names()))
        return () => door.holding(name, () => release(office, name))
      },
    },
    {
      name: 'inherit',
      isModeration: true,
      usage: 'NAME [HEIR]',
      summary: 'Gives a player the belongings of an imported or released name',
      parse(args, context) {
        const { name } = accounts.named(
          args.name(
            'a name',
            accounts.names(({ freeUntil }) => freeUntil !== undefined),
          ),
        )
        const heir = args.remaining > 0 ? readPresent(args, context) : context.caller
        return () => door.holding(name, () => inherit(office, name, heir))
      },
    },
  ]
}

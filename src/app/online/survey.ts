import type { Obstacle } from '../../client/uiState'
import { statusOf } from '../../net/askServer'
import { PROTOCOL_VERSION } from '../../protocol/joining'
import type { JoinLink } from '../../protocol/joinLink'
import { hasServedThisPage, isBlockedAsInsecure } from './addresses'

/** What the page has found to be in the way, as opposed to what a server has said. */
export class Obstructed extends Error {
  constructor(
    readonly obstacle: Obstacle,
    message: string,
  ) {
    super(message)
  }
}

export function checkReach(link: JoinLink) {
  if (isBlockedAsInsecure(link))
    throw new Obstructed(
      'insecure',
      'This page uses HTTPS, so the browser does not let it reach a server that uses plain HTTP. ' +
        "The server's own page can.",
    )
}

/** Asks a server how it is. Rejects if this page cannot play there. */
export async function survey(link: JoinLink, signal: AbortSignal) {
  checkReach(link)
  const status = await statusOf(link, signal)
  const version = status.protocol
  if (version === PROTOCOL_VERSION) return status
  throw new Obstructed(
    'version',
    `The server runs ${version > PROTOCOL_VERSION ? 'a newer' : 'an older'} version of Blockwild than this page. ` +
      'Its own page always fits it.',
  )
}

/** A plugin has all of the page's rights, so a server's run only in a page that it has served. */
export function pluginsFor(link: JoinLink, ofServer: readonly string[], ofHost: readonly string[]) {
  const served = hasServedThisPage(link) ? ofServer.map((url) => new URL(url, link.base).href) : []
  return [...new Set([...served, ...ofHost])]
}

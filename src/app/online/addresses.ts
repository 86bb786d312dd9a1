import { parseJoinLink, type JoinLink } from '../../protocol/joinLink'

/** Browsers let a secure page reach these without TLS. */
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/

const isLoopback = ({ base }: JoinLink) => LOOPBACK.test(new URL(base).hostname)

/** Reads a link as this page means it: a path is on its origin, and a host without a port has its scheme. */
export function readLink(text: string) {
  const link = text.trim()
  if (/^(\.{0,2}\/|\?)/.test(link)) return parseJoinLink(new URL(link, location.href).href)
  const isBareHost = /^[^:/\s]+([/?#]|$)/.test(link)
  return parseJoinLink(isBareHost && location.protocol === 'https:' ? `https://${link}` : link)
}

export const hasServedThisPage = ({ base }: JoinLink) =>
  /^https?:$/.test(location.protocol) && parseJoinLink(location.href).base === base

/** The browser would refuse to let this page talk to that server. */
export const isBlockedAsInsecure = (link: JoinLink) =>
  location.protocol === 'https:' && link.base.startsWith('http:') && !isLoopback(link)

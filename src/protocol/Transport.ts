import type { ClientMessage, ServerMessage } from './messages'

/** One end of an ordered, reliable channel. What is sent is copied, so the sender may go on changing it. */
export interface Transport<Outgoing, Incoming> {
  send(message: Outgoing, transfer?: ArrayBuffer[]): void
  /** Sets the one receiver. Messages that came before it was set are not lost. */
  listen(receive: (message: Incoming) => void): void
  close(): void
}

/** The simulation speaks in batches, and a client shows no state from the middle of one. */
export type ClientTransport = Transport<ClientMessage, ServerMessage[]>
export type ServerTransport = Transport<ServerMessage[], unknown> & {
  /** The last round trip in milliseconds, where there is a network. */
  readonly ping?: number
  /** There is a network, and a stranger at its other end. */
  readonly isRemote?: boolean
  /** The other end is another thread, which each message wakes. */
  readonly isApart?: boolean
  /** The client is behind with what it has been sent, so whatever can wait should. */
  readonly isCongested?: boolean
}

/** How a client's connection is doing. */
export interface Link {
  status: 'connected' | 'reconnecting'
  /** The last round trip in milliseconds, and 0 for a world on this device. */
  ping: number
}

/** Hands messages to one receiver, and keeps those that come before it. */
export class Inbox<Message> {
  private readonly early: Message[] = []
  private receive = (message: Message) => void this.early.push(message)

  put(message: Message) {
    this.receive(message)
  }

  listen(receive: (message: Message) => void) {
    while (this.early.length > 0) receive(this.early.shift()!)
    this.receive = (message) => void receive(message)
  }
}

export function portTransport<Outgoing, Incoming>(port: MessagePort): Transport<Outgoing, Incoming> {
  return {
    send: (message, transfer = []) => port.postMessage(message, transfer),
    listen: (receive) => void (port.onmessage = ({ data }) => receive(data)),
    close: () => port.close(),
  }
}

class LocalEnd<Outgoing, Incoming> implements Transport<Outgoing, Incoming> {
  other!: LocalEnd<Incoming, Outgoing>
  private readonly inbox: Incoming[] = []
  private receive?: (message: Incoming) => void
  private isClosed = false

  send(message: Outgoing) {
    if (this.isClosed) return
    this.other.inbox.push(structuredClone(message) as Outgoing)
    queueMicrotask(() => this.other.deliver())
  }

  listen(receive: (message: Incoming) => void) {
    this.receive = receive
    queueMicrotask(() => this.deliver())
  }

  close() {
    this.isClosed = true
  }

  private deliver() {
    while (this.receive && !this.isClosed && this.inbox.length > 0) this.receive(this.inbox.shift()!)
  }
}

/** Two ends in one thread. Unlike a `MessageChannel`, they deliver in a fixed order and never keep Node running. */
export function localTransports<A, B>(): [Transport<A, B>, Transport<B, A>] {
  const a = new LocalEnd<A, B>()
  const b = new LocalEnd<B, A>()
  a.other = b
  b.other = a
  return [a, b]
}

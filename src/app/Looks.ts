import type { UiState } from '../client/uiState'
import { messageOf } from '../world/errors'
import type { App } from './App'

const KINDS = ['skin', 'resourcePack'] as const
export type LookKind = (typeof KINDS)[number]

/** For each kind: what is worth keeping of a file, and what that shows. Both reject with the cause. */
export type LookReaders = {
  [Kind in LookKind]: {
    extract(file: File): Promise<Uint8Array>
    decode(bytes: Uint8Array): Promise<UiState[Kind]>
  }
}

const keyOf = (kind: LookKind) => `looks/${kind}`

/** The player's resource pack and skin, which are kept in the game's storage beside its worlds. */
export class Looks {
  /** Changes take turns, after what was stored has been put on. */
  private turns?: Promise<void>

  constructor(
    private readonly app: App,
    private readonly loadReaders: () => Promise<LookReaders>,
  ) {}

  restore() {
    return (this.turns ??= this.app.library.storage
      .read(KINDS.map(keyOf))
      .then(async (kept) => {
        for (const [i, kind] of KINDS.entries()) if (kept[i]) await this.wear(kind, kept[i])
      })
      // Without storage there is nothing to restore, and the game has its own warning of that.
      .catch(() => {}))
  }

  /** With null, goes back to the game's own. A file that is refused changes nothing, and `ui.looksProblem` says why. */
  choose(kind: LookKind, file: File | null) {
    const { stores, library } = this.app
    stores.ui.setState({ isReadingLook: true, looksProblem: null })
    return (this.turns = this.restore()
      .then(async () => {
        const bytes = file && (await (await this.loadReaders())[kind].extract(file))
        await this.wear(kind, bytes)
        await library.storage.commit([[keyOf(kind), bytes]], []).catch((error) => {
          throw new Error(`This will not be remembered. ${messageOf(error)}`)
        })
      })
      .catch((error) => stores.ui.setState({ looksProblem: messageOf(error) }))
      .then(() => stores.ui.setState({ isReadingLook: false })))
  }

  private async wear(kind: LookKind, bytes: Uint8Array | null) {
    this.app.stores.ui.setState({ [kind]: bytes && (await (await this.loadReaders())[kind].decode(bytes)) })
  }
}

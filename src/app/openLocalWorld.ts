import { StorageError } from '../storage/GuardedStorage'
import { worldOptionsOf } from '../storage/listing'
import type { OpenOptions } from '../storage/WorldLibrary'
import { announceClosing } from '../storage/worldLock'
import type { App } from './App'
import { watchOverSave } from './watchOverSave'

async function openSave(app: App, name: string | undefined, options?: OpenOptions) {
  if (name === undefined) return { problem: null }
  try {
    const save = await app.library.open(name, options ?? {})
    app.onLeaving(() => save.release())
    return { save, problem: null }
  } catch (error) {
    // Without options a saved world was meant, and a new one is no stand-in for it.
    if (error instanceof StorageError && options) return { problem: error.message }
    throw error
  }
}

/** A game that is mounted in this one's place must not take the world for one that is in use elsewhere. */
function tellOfClosing(app: App, id: string, isCurrent: () => boolean) {
  const closed = new Promise<void>((resolve) => app.onLeaving(resolve))
  const check = () => {
    if (isCurrent()) return
    stop()
    announceClosing(id, closed)
  }
  const stop = app.sessions.subscribe(check)
  check()
}

/** Opens a world of this device, within one of the app's transitions. */
export async function openLocalWorld(
  app: App,
  name: string | undefined,
  options: OpenOptions | undefined,
  isCurrent: () => boolean,
) {
  const { save, problem } = await openSave(app, name, options)
  if (save) tellOfClosing(app, save.info.id, isCurrent)
  const session = await app
    .startSession({
      world: worldOptionsOf(save?.info ?? options ?? {}),
      save: save && { name: save.info.name, store: save },
      plugins: app.plugins,
    })
    .catch(async (error) => {
      await save?.discardIfEmpty()
      throw error
    })
  // It stops after the last save, which must not wait for a picture.
  if (save) app.onLeaving(watchOverSave(session, save, app.library, app.stores))
  app.onLeaving(() => session.dispose())
  if (!isCurrent()) return
  // The options may ask for a new world, under a name that this one has now taken.
  if (save) app.reopen = () => app.open(save.info.name)
  save?.beginPlay(() => session.handle.whenLoaded())
  app.play(session, () => save?.readProblem ?? problem)
}

import { Builder } from '../app/Builder'
import { CommandLine } from '../app/CommandLine'
import { Frames } from '../app/Frames'
import type { Session, SessionOptions } from '../app/Session'
import { shareSkin } from '../app/shareSkin'
import { startAmbience } from '../app/startAmbience'
import { Client } from '../client/Client'
import { createHandle } from '../client/createHandle'
import { HorizonLink } from '../client/HorizonLink'
import { TerrainLink } from '../client/TerrainLink'
import { Ticker } from '../client/Ticker'
import { ownBoost } from '../features/enchantments/boosts'
import { SCREENS, TOOLTIPS } from '../features/screens'
import { loadPlugins, type Plugins } from '../plugins/loadPlugins'
import { artWith } from '../plugins/painting'
import { portTransport } from '../protocol/Transport'
import { flatItemTextures } from '../render/art/itemLook'
import { dressedArt } from '../render/packs/dressedArt'
import { PLAY_PARTS } from '../ui/playParts'
import { OVERWORLD } from '../world/dimensions'
import { messageOf } from '../world/errors'
import { MeshTables } from '../world/mesh/MeshTables'
import { farEnd, localAuthority } from './authority'
import { buildFiles } from './buildFiles'
import { itemColours } from './itemColours'
import { createItemIcons } from './itemIcons'
import { WorkerPool } from './WorkerPool'

export { LOOK_READERS } from './lookReaders'

/** The columns that scripts have changed stay readable, up to this many. */
const MAX_PINNED_COLUMNS = 128
/** How long a save may take after a worker has crashed. */
const LAST_SAVE_MS = 5000

type LoadingCanvas = Promise<Session['Canvas']>

/** Starts a world's workers, and connects a client to them. */
export async function startSession(options: SessionOptions, canvas: LoadingCanvas): Promise<Session> {
  const workers = new WorkerPool(!options.server)
  try {
    return await Promise.race([connect(options, workers, canvas), workers.crashed])
  } catch (error) {
    workers.terminate()
    throw error
  }
}

function looksOf(loaded: Plugins, report: (text: string) => void) {
  const { content } = loaded
  const art = artWith(loaded, report)
  const tables = new MeshTables(content.blocks, content.kinds)
  for (const texture of [...flatItemTextures(content), ...art.sprites]) tables.layerOf(texture)
  return { content, art, tables }
}

async function connect(options: SessionOptions, workers: WorkerPool, canvas: LoadingCanvas) {
  const { save, server, plugins } = options
  workers.load(plugins)
  const terrain = new TerrainLink()
  const joining = server
    ? import('./remoteAuthority').then(({ remoteAuthority }) => remoteAuthority(server))
    : localAuthority(options, workers)
  const [authority, { content, art, tables }, Canvas] = await Promise.all([
    joining,
    loadPlugins(plugins).then((loaded) => {
      // Icons are painted while React renders, which is no time to add a line to the chat.
      const looks = looksOf(loaded, (text) => setTimeout(() => client.events.emit('chat', { from: null, text })))
      workers.startTerrain((worker) => {
        const channel = workers.channel()
        terrain.connect(portTransport(channel.port1))
        return worker.terrain(plugins, looks.tables.numbering, farEnd(channel))
      })
      return looks
    }),
    canvas,
  ]).catch((error) => {
    // A server would go on showing a player whose page has given up.
    joining.then(({ transport }) => transport.close()).catch(() => {})
    throw error
  })
  const sources = new Map<string | undefined, ReturnType<WorkerPool['source']>>()
  const client = await Client.connect({
    content,
    transport: authority.transport,
    cache: authority.cache,
    createSource: (recipe) => sources.set(recipe.dimension, workers.source(plugins, recipe)).get(recipe.dimension)!,
    sink: terrain,
    maxPinnedColumns: MAX_PINNED_COLUMNS,
  })
  terrain.onLost = () => client.streamer.redraw()
  const horizon = new HorizonLink({ sample: (position) => sources.get(OVERWORLD)!.sample(position) }, client)
  const ticker = new Ticker(client)
  client.events.on('update', () => terrain.setView(client.view))
  client.events.on('dimensionChanged', () => terrain.disownMeshes())
  workers.crashed.catch((error) => client.close(messageOf(error)))

  const listening = new AbortController()
  if (save) {
    const hasUnsavedChanges = () => client.saveStatus.hasUnsavedChanges || client.replica.hasPredictions
    addEventListener('beforeunload', (event) => hasUnsavedChanges() && event.preventDefault(), {
      signal: listening.signal,
    })
  }

  /** Saves after all that the player has done so far. A worker that has crashed may never answer. */
  async function flush() {
    const synced = client.request({ type: 'sync' }).catch(() => {})
    // A server saves by itself.
    const saving = server ? synced : synced.then(authority.hostOf(client).save)
    const givingUp = workers.crashed.catch(
      (error) => new Promise((_, reject) => setTimeout(reject, LAST_SAVE_MS, error)),
    )
    await Promise.race([saving, givingUp])
  }

  let thumbnail: Promise<Uint8Array> | undefined
  let disposing: Promise<void> | undefined
  const dispose = () =>
    (disposing ??= (async () => {
      ticker.stop()
      await flush().catch(() => {})
      listening.abort()
      client.close()
      await thumbnail?.catch(() => {})
      workers.terminate()
    })())

  const handle = createHandle(client, {
    worldName: save?.name ?? null,
    now: () => performance.now(),
    reveal: (columns) => client.reveal(columns),
    whenLoaded() {
      const isShown = terrain.watchShown()
      return client.until(() => client.streamer.isComplete && client.hasFooting && isShown() && horizon.isShown)
    },
    ...authority.hostOf(client),
    ...buildFiles(workers, plugins),
    async close() {
      // If this fails the world stays open, so that it can still be exported.
      if (!disposing) await flush()
      await dispose()
    },
  })

  startAmbience(client, art)
  const session: Session = {
    server,
    handle,
    client,
    ticker,
    terrain,
    horizon,
    art,
    tables,
    stats: { framesPerSecond: 0, drawCalls: 0, triangles: 0 },
    ears: { position: { ...client.eye() }, right: { x: 1, y: 0, z: 0 }, behind: { x: 0, y: 0, z: 1 } },
    frames: new Frames(),
    thumbnailOf: (frame: HTMLCanvasElement) =>
      disposing ? Promise.reject(new Error('The world has closed.')) : (thumbnail = workers.thumbnailOf(frame)),
    inset: { frame: null },
    Canvas,
    parts: PLAY_PARTS,
    screens: SCREENS,
    commandLine: new CommandLine(handle),
    builder: new Builder(handle, client),
    items: {
      names: [...content.items.keys()],
      iconOf: createItemIcons(content, art),
      coloursOf: (item: string) => itemColours(content, art, item),
      // A save may hold the items of a plugin that is gone.
      factsOf: (name: string) => content.items.get(name) ?? { name, maxStack: content.maxStackOf(name) },
      enchantments: content.enchantments,
      effects: content.effects,
      screens: content.screens,
      boostOf: ownBoost.bind(null, content),
      tooltips: TOOLTIPS,
    },
    dressedIn(pack, skin) {
      const dressed = dressedArt(art, pack, skin)
      return { ...session, art: dressed, items: { ...session.items, iconOf: createItemIcons(content, dressed) } }
    },
    shareSkin: (stores) => shareSkin(handle, stores),
    setPaused(paused: boolean) {
      if (paused === ticker.isPaused || !authority.setPaused) return
      ticker.advance()
      ticker.isPaused = paused
      void authority.setPaused(paused)
    },
    dispose,
  }
  return session
}

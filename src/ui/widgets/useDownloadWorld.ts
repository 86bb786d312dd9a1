import { download } from '../../app/download'
import { useGameActions } from '../../app/hooks'
import { blobOf } from '../../storage/pacing'

const WORLD_FILE_EXTENSION = '.blockwild'

/** Gives the function that hands the player a world's file, and notes that the world has a backup. */
export function useDownloadWorld() {
  const { worlds } = useGameActions()
  return async (name: string | null, bytes: Uint8Array) => {
    const file = await blobOf(bytes, 'application/octet-stream')
    download(`${name ?? 'World'}${WORLD_FILE_EXTENSION}`, file)
    // The file matters most when the storage is failing.
    if (name !== null) await worlds.noteBackup(name).catch(() => {})
  }
}

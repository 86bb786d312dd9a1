const SLICE_MS = 8

/** A timer would take a second in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel()
  return new Promise<void>((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

/** For long work on a page's main thread. Await what it gives after each step, and other tasks get their turns. */
export function pacing() {
  let start = performance.now()
  return async () => {
    if (performance.now() - start < SLICE_MS) return
    await nextTask()
    start = performance.now()
  }
}

/** Copying or unzipping one takes a few milliseconds. */
const PIECE_BYTES = 2 ** 18

export function* piecesOf(bytes: Uint8Array) {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES)
    yield bytes.subarray(start, start + PIECE_BYTES) as Uint8Array<ArrayBuffer>
}

/** A blob copies its bytes at once, but only refers to other blobs. */
export async function blobOf(bytes: Uint8Array, type: string) {
  const [parts, pause] = [new Array<Blob>(), pacing()]
  for (const piece of piecesOf(bytes)) {
    parts.push(new Blob([piece]))
    await pause()
  }
  return new Blob(parts, { type })
}

/** Bytes of heap and array buffers in the page's workers, after collecting their garbage. */
export async function workerMemory(cdp) {
  const { targetInfos } = await cdp.send('Target.getTargets')
  let bytes = 0
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const { sessionId } = await cdp.send('Target.attachToTarget', { targetId })
    const ask = (id, method) =>
      new Promise((resolve) => {
        cdp.on('Target.receivedMessageFromTarget', (event) => {
          const reply = JSON.parse(event.message)
          if (event.sessionId === sessionId && reply.id === id) resolve(reply.result)
        })
        cdp.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) })
      })
    await ask(1, 'HeapProfiler.collectGarbage')
    const { usedSize, backingStorageSize } = await ask(2, 'Runtime.getHeapUsage')
    bytes += usedSize + backingStorageSize
  }
  return bytes
}

/** The name of each of the page's workers, and its bytes of heap and array buffers after collecting its garbage. */
export async function memoryByWorker(cdp) {
  const { targetInfos } = await cdp.send('Target.getTargets')
  const workers = []
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const { sessionId } = await cdp.send('Target.attachToTarget', { targetId })
    const ask = (method, params) =>
      new Promise((resolve) => {
        cdp.on('Target.receivedMessageFromTarget', function hear(event) {
          const reply = JSON.parse(event.message)
          if (event.sessionId !== sessionId || reply.id !== 1) return
          cdp.off('Target.receivedMessageFromTarget', hear)
          resolve(reply.result)
        })
        cdp.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method, params }) })
      })
    const { result } = await ask('Runtime.evaluate', { expression: 'name' })
    await ask('HeapProfiler.collectGarbage')
    const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage')
    await cdp.send('Target.detachFromTarget', { sessionId })
    workers.push({ name: result.value, bytes: usedSize + backingStorageSize })
  }
  return workers
}

/** Their sum. */
export const workerMemory = async (cdp) => (await memoryByWorker(cdp)).reduce((sum, { bytes }) => sum + bytes, 0)

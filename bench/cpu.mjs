/** The CPU time of some work, in milliseconds. */
export async function cpuMs(work) {
  const start = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

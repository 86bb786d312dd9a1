import { writeFileSync } from 'node:fs'

const CATEGORIES = ['toplevel', 'blink.user_timing']
const PROFILING = ['devtools.timeline', 'v8.execute', 'disabled-by-default-v8.cpu_profiler']
const STEP = 'step:'

/** By the name of each step: its longest task in CPU time and by the clock, and the shaders that frames waited for. */
function summarise(events) {
  const marks = events.filter(({ name }) => name.startsWith(STEP)).sort((a, b) => a.ts - b.ts)
  const [{ pid, tid }] = marks
  const steps = {}
  for (const event of events) {
    if (event.pid !== pid || event.tid !== tid) continue
    // A mark is made inside a task, which belongs to the step that it begins.
    const name = marks.findLast(({ ts }) => ts <= event.ts + (event.dur ?? 0))?.name.slice(STEP.length)
    if (!name) continue
    const step = (steps[name] ??= { cpuMs: 0, clockMs: 0, shaders: 0 })
    if (event.name === 'shader') step.shaders++
    if (event.cat !== 'toplevel') continue
    step.cpuMs = Math.max(step.cpuMs, (event.tdur ?? 0) / 1000)
    step.clockMs = Math.max(step.clockMs, (event.dur ?? 0) / 1000)
  }
  return steps
}

/**
 * Runs `play(begin)` under Chromium's trace, and sums the main thread's tasks up by the steps that it begins. With a
 * file, it also keeps a profile there, for the Performance panel of DevTools.
 */
export async function traced(page, file, play) {
  const browser = page.context().browser()
  await browser.startTracing(page, { categories: [...CATEGORIES, ...(file ? PROFILING : [])] })
  await play((name) => page.evaluate((mark) => void performance.mark(mark), STEP + name))
  const trace = await browser.stopTracing()
  if (file) writeFileSync(file, trace)
  return summarise(JSON.parse(trace).traceEvents)
}

// node run-mesh.mjs [--rounds 9] [--seeds 8] [--first-seed 1] [--kinds terrain,caves] [--out file.json] [adapter[:flag] ...]
// An adapter is a name in adapters/ or a path to an .mjs file. Each runs in its own process, taking
// turns round by round. Times are CPU ms per volume (garbage collection included), median of rounds.
import { fork } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { KINDS, SIZE, countFaces, makeVolume } from './workloads.mjs'

const PEERS = ['noa']
const text = (value) => ({ type: 'string', default: value })
const { values: args, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: text('9'),
    seeds: text('8'),
    'first-seed': text('1'),
    kinds: text(KINDS.join()),
    out: text(''),
    child: text(''),
  },
})
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1]
const round = (value, digits = 3) => +value.toPrecision(digits)

async function child(spec) {
  const [target, flag] = spec.split(':')
  const { setup } = await import(target.endsWith('.mjs') ? pathToFileURL(target) : `./adapters/${target}.mjs`)
  const peer = await setup(flag ? { [flag]: true } : {})
  let volumes
  const commands = {
    // Converts the volumes, checks the output against a naive face count, and warms up the JIT.
    load(kind) {
      const length = kind === 'checker' ? 1 : +args.seeds,
        mean = { faces: 0, quads: 0, bytes: 0 }
      volumes = Array.from({ length }, (_, i) => makeVolume(kind, i + +args['first-seed']))
      for (const volume of volumes) {
        const { quads, bytes, area } = peer.mesh(volume),
          faces = countFaces(volume, peer.faceOwner)
        if (area() !== faces)
          throw new Error(`${peer.name} covered ${area()} of ${faces} faces (${kind}, seed ${volume.seed})`)
        for (const [key, value] of Object.entries({ faces, quads, bytes })) mean[key] += value / length
      }
      commands.time(600)
      return { name: peer.name, ...mean }
    },
    time(atLeastMs) {
      const cpu = process.cpuUsage(),
        start = performance.now()
      let n = 0
      do for (let i = 0; i < volumes.length; i++, n++) peer.mesh(volumes[i])
      while (performance.now() - start < atLeastMs)
      const { user, system } = process.cpuUsage(cpu)
      return { cpu: (user + system) / 1000 / n, wall: (performance.now() - start) / n }
    },
  }
  process.on('message', ([command, value]) => process.send(commands[command](value)))
  process.send('ready')
}

async function parent() {
  const ask = (proc, message) =>
    new Promise((resolve, reject) => {
      const died = () => reject(new Error(`${proc.spawnargs.at(-1)} exited`))
      proc.once('exit', died).once('message', (reply) => (proc.off('exit', died), resolve(reply)))
      if (message) proc.send(message)
    })
  const procs = [],
    rows = []
  for (const spec of positionals.length ? positionals : PEERS) {
    procs.push(
      fork(fileURLToPath(import.meta.url), [
        '--seeds',
        args.seeds,
        '--first-seed',
        args['first-seed'],
        '--child',
        spec,
      ]),
    )
    await ask(procs.at(-1))
  }
  for (const kind of args.kinds.split(',')) {
    const runs = []
    for (const proc of procs) runs.push({ proc, samples: [], ...(await ask(proc, ['load', kind])) })
    for (let r = 0; r < +args.rounds; r++) for (const run of runs) run.samples.push(await ask(run.proc, ['time', 150]))
    for (const { name, faces, quads, bytes, samples } of runs) {
      const cpu = samples.map((s) => s.cpu),
        ms = median(cpu)
      rows.push({
        kind,
        name,
        cpuMs: round(ms),
        min: round(Math.min(...cpu)),
        max: round(Math.max(...cpu)),
        wallMs: round(median(samples.map((s) => s.wall))),
        MvoxelsPerS: round(SIZE ** 3 / ms / 1000),
        faces: Math.round(faces),
        quads: Math.round(quads),
        bytesPerQuad: round(bytes / quads),
      })
    }
  }
  procs.forEach((proc) => proc.disconnect())
  console.table(rows)
  if (args.out) writeFileSync(args.out, JSON.stringify(rows, null, 1))
}

await (args.child ? child(args.child) : parent())

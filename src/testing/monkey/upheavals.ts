import { readWorldFile } from '../../storage/worldFile'
import { readRecords } from '../../storage/WorldStore'
import { keepsakesOf } from './checks/reopening'
import { GUEST, HOST } from './Stage'

const hostOf = ({ actors }) => actors.get(HOST).game

function drop(monkey) {
  const { stage, random, tick } = monkey
  monkey.away = { until: tick + random.pick([0, 1, 30, 200]), keepsakes: keepsakesOf(stage, GUEST) }
  monkey.actors.delete(GUEST)
  stage.cut(GUEST)
}

const save = (monkey) => hostOf(monkey).save()

/** From an exported file, or from the store after everyone has left. */
async function reopen(monkey) {
  const { stage, random, away } = monkey
  const isExported = random.chance(0.5)
  const keepsakes = { [HOST]: keepsakesOf(stage, HOST), [GUEST]: away?.keepsakes ?? keepsakesOf(stage, GUEST) }
  if (!isExported) stage.close()
  const file = isExported && (await hostOf(monkey).exportWorld())
  await stage.simulation.saver.save()
  const records = file ? (await readWorldFile(file)).records : await readRecords(stage.store)
  monkey.tally.checked('reopenings')
  await monkey.open(records, { simulation: stage.simulation, keepsakes })
  stage.close()
}

/** Nothing more is saved. */
async function crash(monkey) {
  const records = await readRecords(monkey.stage.store)
  monkey.stage.close()
  await monkey.open(records)
}

const UPHEAVALS = [drop, reopen, save, crash, drop, drop, reopen, drop, save, drop]

/** Lets the next thing befall the world. */
export async function upheave(monkey) {
  const upheaval = monkey.next('upheavals', UPHEAVALS)
  const isPossible = upheaval !== drop || !monkey.away
  monkey.note(`— ${upheaval.name}`)
  monkey.tally.count(upheaval.name, isPossible)
  if (isPossible) await upheaval(monkey)
}

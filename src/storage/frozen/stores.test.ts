import 'fake-indexeddb/auto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { openDB } from 'idb'
import { expect, onTestFinished, test } from 'vitest'
import { connect } from '../../headless'
import { ADVICE, frozenPath, SERVER } from '../../testing/frozen'
import { serve } from '../../testing/server'
import { indexedDbStorage } from '../indexedDbStorage'
import { WorldLibrary } from '../WorldLibrary'
import { readWorldFile } from '../worldFile'

test("a browser's database from the first release lists and exports its world", async () => {
  const { records } = await readWorldFile(readFileSync(frozenPath('world-1.blockwild')))
  const info = {
    id: '1-2-3',
    name: 'Höhle',
    seed: 'first release',
    mode: 'creative',
    lastPlayed: 1_798_900_000_000,
    size: 9,
  }
  const db = await openDB('frozen', 2, { upgrade: (db) => db.createObjectStore('entries') })
  const put = (key, value) => db.put('entries', value, key)
  await put('list/68c3b6686c65', new TextEncoder().encode(JSON.stringify({ info, revision: '4-5-6' })))
  await Promise.all(records.map(([key, value]) => put(`world/1-2-3/${key}`, value)))
  db.close()

  const library = new WorldLibrary(indexedDbStorage('frozen'))
  expect(await library.list(), ADVICE.lost).toMatchObject([info])
  await expect(library.create('HÖHLE', {}), ADVICE.lost).rejects.toThrow('already a world')
  const exported = await readWorldFile(await library.export(info))
  const sizesOf = (records) => Object.fromEntries(records.map(([key, { length }]) => [key, length]))
  expect(sizesOf(exported.records), ADVICE.lost).toEqual(sizesOf(records))
})

test("a server's folder from the first release keeps its world, invite, accounts, bans and edit log", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'blockwild-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'blockwild.db'), gunzipSync(readFileSync(frozenPath('server-1.db.gz'))))
  const server = await serve([], folder).catch((cause) => Promise.reject(new Error(ADVICE.server, { cause })))
  onTestFinished(() => server.stop())
  const enter = (name, secret = SERVER.secret) => connect(server.link, { name, secret })
  const still = (value) => expect(value, ADVICE.server)

  still(server.link).toContain(SERVER.invite)
  await still(enter('Bob')).rejects.toThrow('For the gold')
  await still(enter('Ann', 'the secret of somebody else')).rejects.toThrow(/name/)
  const ann = await enter('Ann')
  onTestFinished(() => ann.close())
  const row = () => [3, 4, 5].map((x) => ann.world.getBlock(x, 4, 3))
  still([row(), ann.player.slot(0)]).toEqual([['bricks', 'gold_block', 'gold_block'], { item: 'diamond', count: 3 }])
  still(await ann.command('/allowlist list')).toMatch(/\bon\b.*Cy/s)
  await ann.command('/rollback Bob')
  still(row()).toEqual(['bricks', 'bricks', 'air'])
})

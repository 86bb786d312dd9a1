import Sqlite from 'libsql'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/console'
import { lockFolder } from './folder'
import { copyDatabase, SqliteFile } from './SqliteFile'

const bytes = (length) => Uint8Array.from({ length }, (_, i) => i)

function filled() {
  const path = join(scratchFolder(), 'blockwild.db')
  const file = new SqliteFile(path)
  file.commit('a', Object.entries({ 'x/1': bytes(50_000), 'x/😀': bytes(1), z: bytes(0), y: bytes(9).subarray(7) }))
  return { path, file }
}

test('stores keep apart, and a commit that fails leaves nothing', () => {
  const { file } = filled()
  expect(() => file.commit('b', Object.entries({ x: bytes(1), y: null }))).toThrow()
  expect([file.keys('a', 'x/'), file.keys('b', '')]).toEqual([['x/1', 'x/😀'], []])
  expect(file.read('a', ['y', 'z', 'x/😀'])).toEqual([Uint8Array.of(7, 8), undefined, bytes(1)])
  expect([file.agreeOn('k', '1'), file.agreeOn('k', '2')]).toEqual(['1', '1'])
  file.close()
})

test('a damaged, foreign or newer database is refused, and left as it is', () => {
  const { path, file } = filled()
  copyDatabase(path, `${path}.copy`)
  file.close()
  const good = readFileSync(`${path}.copy`)
  const withSql = (sql) => (spoilt) => {
    const other = new Sqlite(spoilt)
    other.exec(sql)
    other.close()
  }
  const withBytes = (contents) => (spoilt) => writeFileSync(spoilt, contents)
  const cases = [
    [withBytes('Dear diary. '.repeat(100)), 'is damaged'],
    [withBytes(good.subarray(0, 30_000)), 'is damaged'],
    [withBytes(Buffer.from(good).fill(7, 20_000, 40_000)), 'is damaged'],
    [withSql('PRAGMA application_id = 5'), 'is not a Blockwild database'],
    [withSql('PRAGMA user_version = 2'), 'newer version'],
  ]
  for (const [index, [spoil, message]] of cases.entries()) {
    const spoilt = `${path}.${index}`
    writeFileSync(spoilt, good)
    spoil(spoilt)
    const before = readFileSync(spoilt)
    expect(() => new SqliteFile(spoilt)).toThrow(message)
    expect(readFileSync(spoilt).equals(before)).toBe(true)
  }
})

test('a folder has one server at a time, and a file is no folder', () => {
  const folder = scratchFolder()
  const unlock = lockFolder(folder)
  expect(() => lockFolder(folder)).toThrow('already in use by another server')
  unlock()
  lockFolder(folder)()
  writeFileSync(join(folder, 'file'), '')
  expect(() => lockFolder(join(folder, 'file'))).toThrow('cannot be written to: not a directory.')
})

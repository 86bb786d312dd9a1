// @vitest-environment happy-dom
import { beforeEach, expect, test } from 'vitest'
import { PRESETS } from './graphics'
import { SettingsStore } from './settings'

function visit(given = {}) {
  const settings = new SettingsStore()
  settings.give(given)
  settings.load()
  return settings
}

beforeEach(() => localStorage.clear())

test('a quality sets every effect, each can then be changed and is kept, and a new quality sets them all again', () => {
  visit().choose({ quality: 'low' })
  visit().choose({ shadows: 'far' })
  expect(visit().store.getState()).toMatchObject({ ...PRESETS.low, shadows: 'far' })
  visit().choose({ quality: 'medium' })
  expect(visit().store.getState()).toMatchObject(PRESETS.medium)
})

test("a link's quality covers the saved effects for that visit alone", () => {
  visit().choose({ quality: 'high', bloom: false })
  const linked = visit({ quality: 'low', swaying: true })
  linked.choose({ clouds: 'off' })
  expect(linked.store.getState()).toMatchObject({ ...PRESETS.low, swaying: true, clouds: 'off' })
  expect(visit().store.getState()).toMatchObject({ ...PRESETS.high, bloom: false, clouds: 'off' })
})

test('a choice keeps the saved settings that only a newer version knows', () => {
  const newer = { hologram: true, renderer: 'splats' }
  localStorage.setItem('blockwild/settings', JSON.stringify(newer))
  new SettingsStore().choose({ fieldOfView: 90 })
  expect(JSON.parse(localStorage.getItem('blockwild/settings'))).toEqual({ ...newer, fieldOfView: 90 })
})

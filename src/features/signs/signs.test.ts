import fc from 'fast-check'
import { expect, test } from 'vitest'
import { click, flatWorld, openWorld, useItem } from '../../testing/worlds'
import { fitLine, fitLines, MAX_LINE_LENGTH, WRITE_SIGN } from '../../world/writing'
import { MAX_TEXT_LENGTH } from '../../protocol/messages'

const LINES = ['<b>Home</b>', 'שלום, עולם', '你好', '👩‍👩‍👧‍👦 é']
const FAMILY = '👩‍👩‍👧‍👦'

async function writtenSign() {
  const game = await flatWorld()
  await useItem(game, 'birch_sign', 0.5, 4, -1.5)
  game.player.writeSign(LINES)
  await game.tick(5)
  return game
}

const linesSeenBy = ({ world }) => world.blockData(0, 4, -2)?.lines

test('a standing sign turns to the player in sixteen steps', async () => {
  const game = await flatWorld()
  for (let rotation = 0; rotation < 16; rotation++) {
    const angle = (rotation * Math.PI) / 8
    const [x, z] = [0.5 + Math.sin(angle) * 3, 0.5 - Math.cos(angle) * 3]
    await useItem(game, 'oak_sign', x, 4, z)
    expect(game.world.getBlock(x, 4, z)).toBe(`oak_sign[rotation=${rotation}]`)
    await game.world.setBlock(x, 4, z, 'air')
    await game.tick(5)
  }
})

test('a sign hangs on the side that was clicked, even of a fence, and drops when that goes', async () => {
  const game = await flatWorld('creative', '/fill 0 5 -3 0 5 -3 oak_fence')
  await useItem(game, 'acacia_sign', 0.5, 5.5, -2.4)
  expect(game.world.getBlock(0, 5, -2)).toBe('acacia_wall_sign[facing=south]')
  expect(game.player.screen.type).toBe('sign')

  await game.world.setBlock(0, 5, -3, 'air')
  await game.tick()
  expect(game.world.getBlock(0, 5, -2)).toBe('air')
  expect(game.player.screen).toBeNull()
  expect(game.world.entities().find(({ type }) => type === 'item').data.item).toBe('acacia_sign')
})

test('a player walks through a sign', async () => {
  const game = await writtenSign()
  game.player.setInput({ forward: true })
  await game.tick(25)
  expect(game.player.position.z).toBeLessThan(-3)
})

test('text reaches those who are there, who come later, who come back, and a reopened world', async () => {
  const game = await writtenSign()
  const guest = await game.join('guest')
  await guest.whenLoaded()
  expect([game, guest].map(linesSeenBy)).toEqual([LINES, LINES])

  await click(game, 'use', 0.5, 4.7, -1.5)
  expect(game.player.screen.data.text).toBe(LINES.join('\n'))
  game.player.writeSign(['Moved'])
  await game.tick()
  expect(linesSeenBy(guest)).toEqual(['Moved', '', '', ''])

  await guest.command('/tp 5000 4 0')
  await game.tick(2)
  expect(linesSeenBy(guest)).toBeUndefined()
  await guest.command('/tp 0 4 0')
  await game.tick(2)
  const reopened = await openWorld({ from: await game.exportWorld() })
  await reopened.whenLoaded()
  for (const handle of [guest, reopened]) expect(linesSeenBy(handle)).toEqual(['Moved', '', '', ''])
})

test('text goes with its sign, and a new one there is blank', async () => {
  const game = await writtenSign()
  await game.world.setBlock(0, 4, -2, 'air')
  expect(linesSeenBy(game)).toBeUndefined()
  await useItem(game, 'birch_sign', 0.5, 4, -1.5)
  expect(game.player.screen.data.text).toBe('\n\n\n')
})

test('only a player who may build, and has the sign open and in reach, can write', async () => {
  const game = await writtenSign()
  const tryWriting = async () => {
    game.player.writeSign(['Changed'])
    await game.tick(5)
    expect(linesSeenBy(game)).toEqual(LINES)
  }
  await tryWriting()

  await click(game, 'use', 0.5, 4.7, -1.5)
  await game.command('/tp 20 4 0')
  await tryWriting()

  await game.command('/tp 0 4 0')
  await game.command('/gamemode adventure')
  await click(game, 'use', 0.5, 4.7, -1.5)
  expect(game.player.screen).toBeNull()
  await tryWriting()
})

test('the simulation cuts what a client has not', async () => {
  const game = await writtenSign()
  await click(game, 'use', 0.5, 4.7, -1.5)
  game.player.intend(
    WRITE_SIGN,
    ['x'.repeat(100), 'e\u0301'.repeat(30), FAMILY.repeat(30), 'a\tb\ud800', 'fifth'].join('\n'),
  )
  await game.tick()
  expect(linesSeenBy(game)).toEqual(['x'.repeat(24), 'e\u0301'.repeat(24), FAMILY.repeat(23), 'a b\ufffd'])
})

test('any text fits a message once it is cut, and cutting again changes nothing', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(FAMILY.repeat(20), '\u0301'.repeat(200), '\r\n'),
  )
  const text = fc.array(piece).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(fc.array(text, { maxLength: 6 }), (texts) => {
      const lines = fitLines(texts)
      expect(lines.join('\n').length).toBeLessThanOrEqual(MAX_TEXT_LENGTH)
      expect(lines.map(fitLine)).toEqual(lines)
      for (const line of lines)
        expect([...new Intl.Segmenter().segment(line)].length).toBeLessThanOrEqual(MAX_LINE_LENGTH)
    }),
  )
})

import { expect, test } from 'vitest'
import { skinToText } from '../../protocol/skinText'
import { parseClientMessage } from '../../protocol/validation'
import { Skins } from '../../render/figures/Skins'
import { moderatedRig } from '../../testing/moderated'
import { createNetwork } from '../../testing/network'
import { pixelsOf } from '../../testing/pictures'
import { facesOf } from './model'
import { bodyIn, fromOldLayout } from './ownSkin'
import { LIMBS, OUTER } from './playerModel'
import { texelOf, texelsIn } from './skin'

const graph = (height = 64, alpha = () => 255) => pixelsOf(64, height, (x, y) => [x, y, 0, alpha(x, y)])
const countOn = (skin, box) => Object.values(facesOf(box)).flatMap((face) => [...texelsIn(skin, face)]).length
const wear = (client, pixels) => client.request({ type: 'skin', skin: pixels ? skinToText(pixels) : '' })

test.each([0, 100, 200])('no alpha of %i hides a player or makes them glow', (alpha) => {
  const { boxes, skin } = bodyIn(graph(64, () => alpha))
  for (const box of boxes) {
    const [width, height, depth] = box.size
    const area = 2 * (width * height + height * depth + depth * width)
    expect(countOn(skin, box)).toBe(box.swell && alpha < 128 ? 0 : area)
  }
  expect(skin.every((value, i) => i % 4 < 3 || value === 0 || value === 255)).toBe(true)
})

test('slim arms are told from wide ones, also when the skin has been passed on', () => {
  const widths = ({ boxes }) => boxes.filter(({ joint }) => joint.endsWith('Arm')).map(({ size }) => size[0])
  const slim = bodyIn(graph(64, (x) => (x === 54 || x === 55 ? 0 : 255)))
  expect([bodyIn(graph()), slim, bodyIn(slim.skin)].map((body) => widths(body).join(''))).toEqual([
    '4444',
    '3333',
    '3333',
  ])
})

test('an old skin mirrors its right limbs, and loses a hat that is only background', () => {
  const skin = fromOldLayout(graph(32))
  const corner = (limb, side) => texelOf(skin, ...facesOf(LIMBS[limb])[side]).toString(16)
  expect([corner('leftArm', 'front'), corner('leftLeg', 'left')]).toEqual(['2f1400', '31400'])
  expect(countOn(skin, OUTER.head)).toBe(0)
  expect(countOn(fromOldLayout(graph(32, (x, y) => (y === 15 ? 0 : 255))), OUTER.head)).toBe(384 - 32)
})

test('others get a skin once, whenever they come, and lose it with its wearer', async () => {
  const network = await createNetwork()
  const [ada, bob] = [await network.join('Ada'), await network.join('Bob')]
  await network.settle(wear(ada, graph()))
  const cy = await network.join('Cy')
  await network.until(() => bob.roster.skins.has('Ada') && cy.roster.skins.has('Ada'))
  const body = bob.roster.skins.get('Ada')
  expect([body.skin, cy.roster.skins.get('Ada').skin]).toEqual([graph(), graph()])

  await network.run(ada, '/gamemode survival')
  await network.settle(wear(ada, graph()))
  await network.settle(wear(cy, graph()))
  await network.until(() => bob.roster.skins.has('Cy'))
  expect(bob.roster.skins.get('Ada')).toBe(body)

  await network.settle(wear(cy, null))
  ada.close()
  await network.until(() => bob.roster.skins.size === 0)
})

test('a server takes only pixels of the right size, and not too often', async () => {
  const text = skinToText(graph())
  for (const skin of [text.slice(4), skinToText(graph(32)), `AAAA${text}`, text.replace(/^./, '<'), 5])
    expect(() => parseClientMessage({ type: 'request', id: 0, request: { type: 'skin', skin } })).toThrow('Malformed')

  const ada = await (await moderatedRig()).join('Ada')
  const results = await Promise.allSettled(Array.from({ length: 20 }, () => wear(ada, null)))
  expect(results.at(-1).reason.message).toMatch('changing skins too fast')
})

test("a released skin's layer goes to the next", () => {
  const skins = new Skins()
  const [a, b, c, d] = [graph(), graph(), graph(), graph()]
  const before = [a, b].map((skin) => skins.layerOf(skin))
  skins.release(a)
  skins.release(a)
  expect([...before, ...[c, d, b].map((skin) => skins.layerOf(skin))]).toEqual([0, 1, 0, 2, 1])
})

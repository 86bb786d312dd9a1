import { expect, test, vi } from 'vitest'
import { drawWhenCompiled, mayWait } from './drawWhenCompiled'

/** A material is its own program, and is ready when it says so. */
function startRenderer() {
  const drawn = []
  const renderer = {
    compile: vi.fn(),
    properties: { get: (material) => ({ currentProgram: { isReady: () => material.isReady } }) },
    renderBufferDirect: (camera, scene, geometry, material) => drawn.push(material.name),
  }
  const onLeftOut = vi.fn()
  const stop = drawWhenCompiled(renderer, onLeftOut)
  function frame(...materials) {
    for (const material of materials) renderer.renderBufferDirect(null, null, null, material, {})
    return drawn.splice(0)
  }
  return { renderer, onLeftOut, stop, frame }
}

test("a material is left out until it is compiled, and then costs no more checks, while a host's is never left out", () => {
  const { renderer, onLeftOut, frame } = startRenderer()
  const materials = [mayWait({ name: 'cached', isReady: true }), mayWait({ name: 'rain' }), { name: 'host' }]
  expect(frame(...materials)).toEqual(['cached', 'host'])
  expect(onLeftOut).toHaveBeenCalledOnce()

  materials[1].isReady = true
  expect(frame(...materials)).toEqual(['cached', 'rain', 'host'])
  renderer.compile.mockClear()
  frame(...materials)
  expect(renderer.compile).not.toHaveBeenCalled()
  expect(onLeftOut).toHaveBeenCalledOnce()
})

test('once it is stopped, everything is drawn at once', () => {
  const { stop, frame } = startRenderer()
  stop()
  expect(frame(mayWait({ name: 'rain' }))).toEqual(['rain'])
})

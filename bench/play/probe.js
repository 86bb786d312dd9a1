// Init script. It counts frames and shaders, and waits in the page.
;(() => {
  const gl = WebGL2RenderingContext.prototype
  // Even with no draw calls, these fill shadow maps and buffers in software.
  gl.clear = gl.blitFramebuffer = () => {}

  // A shader holds the page up when a frame waits for it, which three.js does by asking for its uniforms.
  const linkedIn = new WeakMap()
  const { linkProgram, getProgramParameter } = gl
  gl.linkProgram = function (program) {
    linkedIn.set(program, probe.frames)
    linkProgram.call(this, program)
  }
  gl.getProgramParameter = function (program, name) {
    if (name === gl.ACTIVE_UNIFORMS && linkedIn.get(program) === probe.frames) performance.mark('shader')
    return getProgramParameter.call(this, program, name)
  }

  const probe = (globalThis.probe = {
    /** How many have begun. */
    frames: 0,

    /** Playwright's own waiting and locators would be the page's longest tasks. */
    async until(find) {
      for (const end = performance.now() + 60_000; performance.now() < end; await new Promise(requestAnimationFrame)) {
        const found = find()
        if (found) return found
      }
      throw new Error(`Gave up waiting for ${find}`)
    },

    async passFrames(count) {
      const end = probe.frames + count
      await probe.until(() => probe.frames >= end)
    },

    /** Runs commands, and gives the milliseconds until their effect is drawn. */
    async run(commands) {
      const start = performance.now()
      for (const command of commands) await globalThis.blockwild.command(command)
      await globalThis.blockwild.whenLoaded()
      return performance.now() - start
    },

    /** The frames from the next press of a button to the one that draws what it has dug or placed, that one included. Null if it does neither. */
    async framesOfClick(event) {
      const pressed = new Promise((resolve) =>
        addEventListener('pointerdown', () => resolve(probe.frames), { once: true, capture: true }),
      )
      let drawnIn, hasEffect
      const stop = globalThis.blockwild.on(event, () => {
        hasEffect = true
        // The edit reaches the renderer's side only after its event.
        queueMicrotask(() => globalThis.blockwild.whenLoaded().then(() => (drawnIn = probe.frames)))
      })
      const pressedIn = await pressed
      await probe.until(() => drawnIn ?? (!hasEffect && probe.frames > pressedIn + 10)).finally(stop)
      return hasEffect ? drawnIn - pressedIn : null
    },
  })

  requestAnimationFrame(function count() {
    probe.frames++
    requestAnimationFrame(count)
  })
})()

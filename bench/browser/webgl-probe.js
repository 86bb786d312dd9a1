// Init script for any page that draws with WebGL2 on the main thread (page.addInitScript({ path })).
// Fills globalThis.__glProbe; times are performance.now() values, so ms since navigation.
;(() => {
  const probe = (globalThis.__glProbe = {
    frames: [], // one per animation frame: { start, jsMs, calls, subDraws, triangles }
    longTasks: [], // main-thread tasks over 50 ms: { start, ms }
    bufferBytes: 0, // live buffer storage, plus 32-bit integer 2D textures, which hold pulled geometry
    uploadedBytes: 0,
    firstSceneDraw: null, // first draw of at least sceneTriangles, which skips sky boxes and blits
    sceneTriangles: 100,
  })
  let frame = { calls: 0, subDraws: 0, triangles: 0 }

  function after(target, name, hook) {
    const original = target[name]
    if (!original) return
    target[name] = function (...args) {
      const result = original.apply(this, args)
      hook.call(this, args, result)
      return result
    }
  }
  const gl = WebGL2RenderingContext.prototype

  function draw(mode, vertices, instances = 1) {
    const triangles =
      instances * (mode === gl.TRIANGLES ? vertices / 3 : mode > gl.TRIANGLES ? Math.max(0, vertices - 2) : 0)
    frame.subDraws++
    frame.triangles += triangles
    if (triangles >= probe.sceneTriangles) probe.firstSceneDraw ??= performance.now()
  }
  // Argument positions of [vertex count, instance count].
  const draws = {
    drawArrays: [2],
    drawElements: [1],
    drawRangeElements: [3],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
    drawArraysInstancedBaseInstanceWEBGL: [2, 3],
    drawElementsInstancedBaseVertexBaseInstanceWEBGL: [1, 4],
  }
  // The same for lists, each followed by its offset; the last argument is the number of draws.
  const multiDraws = {
    multiDrawArraysWEBGL: [3],
    multiDrawElementsWEBGL: [1],
    multiDrawArraysInstancedWEBGL: [3, 5],
    multiDrawElementsInstancedWEBGL: [1, 6],
    multiDrawArraysInstancedBaseInstanceWEBGL: [3, 5],
    multiDrawElementsInstancedBaseVertexBaseInstanceWEBGL: [1, 6],
  }
  const wrapped = new WeakSet()
  function wrapDraws(target) {
    if (!target || wrapped.has(target)) return
    wrapped.add(target)
    for (const [name, [v, n]] of Object.entries(draws))
      after(target, name, (a) => (frame.calls++, draw(a[0], a[v], a[n])))
    for (const [name, [v, n]] of Object.entries(multiDraws))
      after(target, name, (a) => {
        frame.calls++
        for (let i = 0; i < a.at(-1); i++) draw(a[0], a[v][a[v + 1] + i], n && a[n][a[n + 1] + i])
      })
  }
  wrapDraws(gl)
  after(gl, 'getExtension', (_, extension) => wrapDraws(extension))

  const bindings = Object.fromEntries(
    [
      'ARRAY',
      'ELEMENT_ARRAY',
      'UNIFORM',
      'COPY_READ',
      'COPY_WRITE',
      'PIXEL_PACK',
      'PIXEL_UNPACK',
      'TRANSFORM_FEEDBACK',
    ].map((kind) => [gl[`${kind}_BUFFER`], gl[`${kind}_BUFFER_BINDING`]]),
  )
  const sizes = new WeakMap()
  function resize(buffer, bytes) {
    if (!buffer) return
    probe.bufferBytes += bytes - (sizes.get(buffer) ?? 0)
    sizes.set(buffer, bytes)
  }
  function byteLength(data, offset = 0, length = 0) {
    const unit = data?.BYTES_PER_ELEMENT ?? 1
    return length ? length * unit : (data?.byteLength ?? 0) - offset * unit
  }
  after(gl, 'bufferData', function ([target, data, , offset, length]) {
    const bytes = byteLength(data, offset, length)
    probe.uploadedBytes += bytes
    resize(this.getParameter(bindings[target]), typeof data === 'number' ? data : bytes)
  })
  after(gl, 'bufferSubData', ([, , data, offset, length]) => (probe.uploadedBytes += byteLength(data, offset, length)))
  after(gl, 'deleteBuffer', ([buffer]) => resize(buffer, 0))

  const texelBytes = { [gl.R32UI]: 4, [gl.RG32UI]: 8, [gl.RGB32UI]: 12, [gl.RGBA32UI]: 16 }
  function allocate([target, , format, width, height]) {
    if (target === gl.TEXTURE_2D && texelBytes[format])
      resize(this.getParameter(gl.TEXTURE_BINDING_2D), width * height * texelBytes[format])
  }
  after(gl, 'texStorage2D', allocate)
  after(gl, 'texImage2D', allocate)
  after(gl, 'deleteTexture', ([texture]) => resize(texture, 0))

  // jsMs is the time inside requestAnimationFrame callbacks. Rasterising happens in another process.
  const request = requestAnimationFrame.bind(globalThis)
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now()
      if (frame.time !== time)
        probe.frames.push((frame = { time, start, jsMs: 0, calls: 0, subDraws: 0, triangles: 0 }))
      try {
        callback(time)
      } finally {
        frame.jsMs += performance.now() - start
      }
    })

  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) probe.longTasks.push({ start: startTime, ms: duration })
  }).observe({ type: 'longtask', buffered: true })
})()

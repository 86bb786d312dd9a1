// Baseline: one trivial draw a frame. Its firstDrawMs is the browser's own start-up cost.
import { bench } from './scene.mjs'

const gl = document.body.appendChild(document.createElement('canvas')).getContext('webgl2', { antialias: false })
const program = gl.createProgram()
for (const [type, body] of [
  [gl.VERTEX_SHADER, 'gl_Position'],
  [gl.FRAGMENT_SHADER, 'gl_FragColor'],
]) {
  const shader = gl.createShader(type)
  gl.shaderSource(shader, `void main() { ${body} = vec4(1); }`)
  gl.compileShader(shader)
  gl.attachShader(program, shader)
}
gl.linkProgram(program)
gl.getProgramParameter(program, gl.LINK_STATUS)
gl.useProgram(program)
requestAnimationFrame(function frame() {
  gl.drawArrays(gl.TRIANGLES, 0, 300)
  bench.loadedAt ??= performance.now()
  requestAnimationFrame(frame)
})

/** Runs in the page. It spares software WebGL the rasterising, and leaves all else as it is. */
export function dropDraws() {
  const drop = (target) => {
    for (const name in target)
      if (/^(draw|multiDraw)(Arrays|Elements|RangeElements)/.test(name) && !Object.hasOwn(target, 'dropped'))
        target[name] = () => {}
    return target && Object.assign(target, { dropped: true })
  }
  const { getExtension } = drop(WebGL2RenderingContext.prototype)
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return drop(getExtension.call(this, name))
  }
}

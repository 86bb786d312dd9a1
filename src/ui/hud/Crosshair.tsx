export function Crosshair() {
  return <div className="bw-crosshair" />
}

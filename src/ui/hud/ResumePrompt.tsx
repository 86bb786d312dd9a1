import { strings } from '../strings'

/** Shows while the game does not have the pointer. Clicks pass through it to the canvas, which takes it. */
export function ResumePrompt() {
  return <p className="bw-prompt bw-note">{strings.clickToPlay}</p>
}

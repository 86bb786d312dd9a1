/** Asks for the pointer. A refusal, as just after Esc, is no error: the resume prompt simply stays. */
export async function lockPointer(element: HTMLElement) {
  try {
    await element.requestPointerLock({ unadjustedMovement: true })
  } catch (error) {
    // Raw movement is not offered on every system.
    if ((error as Error).name === 'NotSupportedError') await element.requestPointerLock()?.catch(() => {})
  }
}

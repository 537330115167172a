import { MOUSE_ENCODING, MOUSE_TRACKING } from '../mouse.js'

// The kitty protocol lets a terminal forget the oldest entries.
const DEEPEST_KEYBOARD_STACK = 16

/** What the program has asked of the terminal. */
export class Modes {
  applicationCursor = false
  bracketedPaste = false
  alternateScreen = false
  cursorHidden = false
  /** Inside a synchronized update, whose half-drawn screen is not to be shown. */
  synchronized = false
  /** xterm's way to ask for extended keys. */
  modifyOtherKeys = false
  /** The private modes by which it has asked for the mouse. */
  mouseTracking: number | undefined
  mouseEncoding: number | undefined
  /** kitty's way: a stack of flags, one for the main screen and one for the alternate screen. */
  #keyboardStacks: [number[], number[]] = [[], []]

  get keyboardFlags(): number {
    return this.#keyboardStack.at(-1) ?? 0
  }

  /** The form in which the program wants keys such as Shift+Enter, if it has asked for one. */
  get extendedKeys(): 'kitty' | 'xterm' | undefined {
    if (this.keyboardFlags !== 0) return 'kitty'
    return this.modifyOtherKeys ? 'xterm' : undefined
  }

  get #keyboardStack(): number[] {
    return this.#keyboardStacks[this.alternateScreen ? 1 : 0]
  }

  /** Handles `CSI > flags u` (push), `CSI < count u` (pop) and `CSI = flags ; how u` (set, add or remove). */
  changeKeyboardFlags(mark: string, [value = 0, how = 1]: readonly number[]): void {
    const stack = this.#keyboardStack
    if (mark === '>') stack.push(value)
    else if (mark === '<') stack.splice(-Math.max(1, value))
    else if (mark === '=') {
      const old = stack.pop() ?? 0
      stack.push(how === 2 ? old | value : how === 3 ? old & ~value : value)
    }
    if (stack.length > DEEPEST_KEYBOARD_STACK) stack.shift()
  }

  /** Ignores a mode that is not about the mouse. */
  setMouseMode(mode: number, on: boolean): void {
    if (Object.values(MOUSE_TRACKING).includes(mode)) this.mouseTracking = on ? mode : undefined
    else if (on && Object.values(MOUSE_ENCODING).includes(mode)) this.mouseEncoding = mode
    else if (mode === this.mouseEncoding) this.mouseEncoding = undefined
  }

  /** Undoes what a full-screen program would have undone, had it not been killed. */
  leaveFullScreen(): void {
    this.alternateScreen = this.cursorHidden = this.synchronized = this.modifyOtherKeys = false
    this.mouseTracking = this.mouseEncoding = undefined
    this.#keyboardStacks[1] = []
  }

  reset(): void {
    this.leaveFullScreen()
    this.applicationCursor = this.bracketedPaste = false
    this.#keyboardStacks[0] = []
  }
}

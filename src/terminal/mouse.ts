import { UsageError } from './errors.js'
import type { Size } from './size.js'

/** A cell of the screen, counted from 1. */
export type Point = readonly [row: number, col: number]

/** The one place that shows this text, or a cell. */
export type Click = { text: string } | { at: Point }

/** The private modes that a program sets to hear of the mouse. */
export const MOUSE_TRACKING = { presses: 9, buttons: 1000, drags: 1002, moves: 1003 }
export const MOUSE_ENCODING = { utf8: 1005, sgr: 1006, urxvt: 1015, pixels: 1016 }

export interface MouseModes {
  mouseTracking?: number | undefined
  mouseEncoding?: number | undefined
}

export const NO_MOUSE = 'The program has not asked for the mouse, so nothing was sent. Use keys.'

export const CELL_PIXELS = { height: 16, width: 8 }

/** The mouse is typed like keys, so that it keeps their order and pace. Such a key names its cell: `WheelUp@3,10`. */
const MOUSE_KEY = /^(wheelup|wheeldown|mousedown|mouseup)(?:@(\d+),(\d+))?$/i
const BUTTONS: Record<string, number> = { wheelup: 64, wheeldown: 65 }
/** The older encodings do not say which button was released. */
const RELEASED = 3
/** They add this to each number, to make a printable character of it. */
const OFFSET = 32

/** Checks a caller's `click` or `click_at`. */
export function clickOf(target: string | readonly unknown[]): Click {
  if (typeof target === 'string') {
    if (!target.trim()) throw new UsageError('click: expected some text of the screen, found none')
    return { text: target }
  }
  const [row = 0, col = 0] = target.map(Number)
  if (target.length === 2 && [row, col].every((count) => Number.isInteger(count) && count >= 1))
    return { at: [row, col] }
  throw new UsageError('click_at: expected [ROW, COL], two whole numbers that count from 1')
}

export const isMouseKey = (key: string) => /^(?:wheel|mouse)(?:up|down)\b/i.test(key)

export const keysOfClick = (at: Point) => [`MouseDown@${at}`, `MouseUp@${at}`]

/** Undefined for a key that is not the mouse's. A release that the program would not hear of is empty. */
export function encodeMouseKey(key: string, modes: MouseModes | undefined): string | undefined {
  const [, name, rowText = 1, colText = 1] = MOUSE_KEY.exec(key) ?? []
  if (!name) return undefined
  const [row, col] = [Number(rowText), Number(colText)]
  const { mouseTracking: tracking, mouseEncoding: encoding } = modes ?? {
    mouseTracking: MOUSE_TRACKING.buttons,
    mouseEncoding: MOUSE_ENCODING.sgr,
  }
  const isRelease = name.toLowerCase() === 'mouseup'
  if (isRelease && (!tracking || tracking === MOUSE_TRACKING.presses)) return ''
  if (!tracking) throw new UsageError(NO_MOUSE)
  const button = BUTTONS[name.toLowerCase()] ?? 0
  const final = isRelease ? 'm' : 'M'
  if (encoding === MOUSE_ENCODING.sgr) return `\x1b[<${button};${col};${row}${final}`
  if (encoding === MOUSE_ENCODING.pixels) {
    return `\x1b[<${button};${(col - 0.5) * CELL_PIXELS.width};${(row - 0.5) * CELL_PIXELS.height}${final}`
  }
  const code = OFFSET + (isRelease ? RELEASED : button)
  if (encoding === MOUSE_ENCODING.urxvt) return `\x1b[${code};${col};${row}M`
  // Input is text, in which a byte above ASCII cannot stand alone.
  const most = 0x7f - OFFSET
  if (encoding !== MOUSE_ENCODING.utf8 && Math.max(row, col) > most) {
    throw new UsageError(`The program's mouse protocol reaches only to row and column ${most}, so nothing was sent.`)
  }
  return `\x1b[M${String.fromCharCode(code, OFFSET + col, OFFSET + row)}`
}

/** Remembers where the mouse is. The wheel turns at the last click, or else in the middle of the screen. */
export class Pointer {
  #at: Point | undefined

  place(key: string, { rows, cols }: Size): string {
    const [, name, row, col] = MOUSE_KEY.exec(key) ?? []
    if (!name) return key
    if (row) this.#at = [Number(row), Number(col)]
    const [atRow, atCol] = this.#at ?? [Math.ceil(rows / 2), Math.ceil(cols / 2)]
    return `${name}@${Math.min(atRow, rows)},${Math.min(atCol, cols)}`
  }
}

import type { IParser } from '@xterm/headless'
import { type Cell, RGB } from './grid.js'

// xterm's own first sixteen colours.
const BASIC =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(
    ' ',
  )

export const FOREGROUND = 'ffffff'
export const BACKGROUND = '000000'

// Foreground, background and cursor, by the number of the sequence that asks for each.
const SPECIAL: Record<number, string> = { 10: FOREGROUND, 11: BACKGROUND, 12: FOREGROUND }

/** Answers a program that asks for a colour, with the one that it set or else with xterm's. */
export function answerColourQueries(parser: IParser, answer: (text: string) => boolean): void {
  const changed = new Map<string, string>()
  /** `name` is what stands before the colour in the sequence, such as `4;17` or `11`. */
  const askOrSet = (name: string, request: string | undefined, standard: string | undefined): string => {
    if (standard === undefined || request === undefined) return ''
    if (request === '?') return `\x1b]${name};rgb:${changed.get(name) ?? readColour(`#${standard}`)}\x1b\\`
    const colour = readColour(request)
    if (colour) changed.set(name, colour)
    return ''
  }
  parser.registerOscHandler(4, (data) => {
    const pairs = Array.from(data.matchAll(/(\d+);([^;]+)/g), ([, index, request]) => [Number(index), request] as const)
    return answer(pairs.map(([index, request]) => askOrSet(`4;${index}`, request, paletteColour(index))).join(''))
  })
  parser.registerOscHandler(104, (data) => {
    for (const index of data ? data.split(';') : Array(256).keys()) changed.delete(`4;${Number(index)}`)
    return true
  })
  for (const code of [10, 11, 12]) {
    parser.registerOscHandler(code, (data) => {
      const replies = data.split(';').map((request, at) => askOrSet(`${code + at}`, request, SPECIAL[code + at]))
      return answer(replies.join(''))
    })
    parser.registerOscHandler(100 + code, () => changed.delete(`${code}`))
  }
}

/** A cell's colours as they are drawn, each as six hexadecimal digits. */
export function coloursOf({ fg, bg, bold, inverse }: Cell): { ink: string; paper: string } {
  const colour = (code: number) => (code >= RGB ? (code - RGB).toString(16).padStart(6, '0') : paletteColour(code))
  // As in xterm, bold makes the first eight colours bright. Programs count on it for grey and yellow.
  const ink = colour(bold && fg >= 0 && fg < 8 ? fg + 8 : fg) ?? FOREGROUND
  const paper = colour(bg) ?? BACKGROUND
  return inverse ? { ink: paper, paper: ink } : { ink, paper }
}

/** After the basic colours come a cube of 6 by 6 by 6, and 24 greys. */
function paletteColour(index: number): string | undefined {
  if (index < 16 || index > 255) return BASIC[index]
  const steps = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6)
  const levels = steps.map((step) => (index >= 232 ? 8 + 10 * (index - 232) : step && 55 + 40 * step))
  return levels.map((level) => level.toString(16).padStart(2, '0')).join('')
}

/** Only hexadecimal digits are kept, so that output cannot have text of its choice typed back. */
function readColour(text: string): string | undefined {
  const parts = /^#(\w\w)(\w\w)(\w\w)$/.exec(text) ?? /^rgb:(\w{1,4})\/(\w{1,4})\/(\w{1,4})$/.exec(text)
  const channels = parts?.slice(1).map((part) => part.toLowerCase().repeat(4).slice(0, 4))
  return channels?.every((channel) => /^[\da-f]+$/.test(channel)) ? channels.join('/') : undefined
}

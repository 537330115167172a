/** The sequence at the end of the text is not complete yet. */
export const UNFINISHED = -1

/** A control string that will not end. What follows its opener is ordinary output. */
export const BROKEN = -2

// Longer than any real parameter list, and short enough to hold back.
const LONGEST_SEQUENCE = 256

const STRING_OPENERS = ']P^_Xk'

/** A title or a link fits on one line. An image or a clipboard may be wrapped, but has no blanks. */
const LINE_STRING = { stop: /[\x07\x18\x1a\x1b\n]/g, longest: 64 * 1024 }
const DATA_STRING = { stop: /[^!-~\r\n]/g, longest: 8 * 1024 * 1024 }
const DATA_OPENER = /\x1b(?:\]52;|\]1337;|\]7771;|_G|P[\d;]{0,20}q)/y

export type StringKind = typeof LINE_STRING

/** The kind of the control string that starts at `escapeAt`, if one does. */
export function stringAt(text: string, escapeAt: number): StringKind | undefined {
  if (escapeAt + 1 >= text.length || !STRING_OPENERS.includes(text.charAt(escapeAt + 1))) return undefined
  DATA_OPENER.lastIndex = escapeAt
  return DATA_OPENER.test(text) ? DATA_STRING : LINE_STRING
}

export function carriesData(kind: StringKind): boolean {
  return kind === DATA_STRING
}

/** Where the sequence that starts at `escapeAt` ends. A character that cannot belong to it cuts it short. */
export function endOfSequence(text: string, escapeAt: number): number {
  const kind = stringAt(text, escapeAt)
  if (kind) return endOfString(text, escapeAt, kind)
  const control = text[escapeAt + 1] === '['
  const lowestFinal = control ? 0x40 : 0x30
  for (let at = escapeAt + (control ? 2 : 1); at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code < 0x20 || code > 0x7e || at - escapeAt > LONGEST_SEQUENCE) return at
    if (code >= lowestFinal) return at + 1
  }
  return UNFINISHED
}

function endOfString(text: string, escapeAt: number, { stop, longest }: StringKind): number {
  stop.lastIndex = escapeAt + 2
  const at = stop.exec(text)?.index ?? text.length
  if (at - escapeAt > longest) return BROKEN
  if (at === text.length) return UNFINISHED
  if (text[at] !== '\x1b') return '\x07\x18\x1a'.includes(text.charAt(at)) ? at + 1 : BROKEN
  if (at + 1 === text.length) return UNFINISHED
  if (text[at + 1] === '\\') return at + 2
  // tmux's wrapper doubles the escapes of the sequence inside it, which is then read on its own.
  return text[at + 1] === '\x1b' && text.startsWith('Ptmux;', escapeAt + 1) ? at : BROKEN
}

/** The number of the OSC sequence with which a kept shell marks where a command starts and ends. */
export const MARKER_CODE = 7770

import { UsageError } from './errors.js'

const PLAIN: Record<string, string> = { Enter: '\r', Tab: '\t', Space: ' ', Backspace: '\x7f', Escape: '\x1b' }
const CURSOR: Record<string, string> = { Up: 'A', Down: 'B', Right: 'C', Left: 'D', Home: 'H', End: 'F' }
const LOW_FUNCTION: Record<string, string> = { F1: 'P', F2: 'Q', F3: 'R', F4: 'S' }
const NUMBERED: Record<string, number> = {
  ...{ Insert: 2, Delete: 3, PageUp: 5, PageDown: 6 },
  ...{ F5: 15, F6: 17, F7: 18, F8: 19, F9: 20, F10: 21, F11: 23, F12: 24 },
}

export const KEY_NAMES: readonly string[] = [PLAIN, CURSOR, LOW_FUNCTION, NUMBERED].flatMap(Object.keys)

const NAMES = new Map<string, string>([
  ...KEY_NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.keys(CURSOR).map((name) => [`arrow${name.toLowerCase()}`, name] as const),
  ...Object.entries({ return: 'Enter', esc: 'Escape', del: 'Delete', pgup: 'PageUp', pgdn: 'PageDown' }),
])

// The bits of xterm's modifier parameter.
const SHIFT = 1
const ALT = 2
const CTRL = 4
const MODIFIERS: Record<string, number> = { s: SHIFT, a: ALT, m: ALT, c: CTRL }
const MODIFIER = /^(ctrl|control|c|alt|meta|m|shift|s)[+-](?=.)/i

/** The bytes that xterm sends for a key such as `Down`, `Ctrl+C`, `Shift+Tab` or `y`. */
export function encodeKey(name: string, modes: { applicationCursor?: boolean } = {}): string {
  let key = name
  let modifiers = 0
  for (let found = MODIFIER.exec(key); found; found = MODIFIER.exec(key)) {
    modifiers |= MODIFIERS[key.charAt(0).toLowerCase()] ?? 0
    key = key.slice(found[0].length)
  }
  const named = NAMES.get(key.toLowerCase())
  const bytes = named
    ? encodeNamed(named, modifiers, modes.applicationCursor === true)
    : encodeCharacter(key, modifiers)
  if (bytes !== undefined) return bytes
  throw new UsageError(
    `unknown key ${JSON.stringify(name)}: expected one character or one of ${KEY_NAMES.join(', ')}, ` +
      'optionally after Ctrl+, Alt+ or Shift+',
  )
}

function encodeNamed(name: string, modifiers: number, applicationCursor: boolean): string | undefined {
  const number = NUMBERED[name]
  if (number) return modifiers ? `\x1b[${number};${modifiers + 1}~` : `\x1b[${number}~`
  const letter = CURSOR[name] ?? LOW_FUNCTION[name]
  if (letter && modifiers) return `\x1b[1;${modifiers + 1}${letter}`
  if (letter) return applicationCursor || name in LOW_FUNCTION ? `\x1bO${letter}` : `\x1b[${letter}`
  if (name === 'Tab' && modifiers === SHIFT) return '\x1b[Z'
  return encodeCharacter(PLAIN[name] ?? '', modifiers)
}

function encodeCharacter(character: string, modifiers: number): string | undefined {
  if ([...character].length !== 1) return undefined
  let bytes = modifiers & SHIFT ? character.toUpperCase() : character
  if (modifiers & CTRL) {
    if (!/[ @-_a-z]/.test(character)) return undefined
    bytes = String.fromCharCode(character.charCodeAt(0) & 0x1f)
  }
  return modifiers & ALT ? `\x1b${bytes}` : bytes
}

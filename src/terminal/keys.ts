import { UsageError } from './errors.js'
import { MAX_KEY_COUNT, MAX_KEYS } from './limits.js'
import { encodeMouseKey, type MouseModes } from './mouse.js'

const PLAIN: Record<string, string> = { Enter: '\r', Tab: '\t', Space: ' ', Backspace: '\x7f', Escape: '\x1b' }
const CURSOR: Record<string, string> = { Up: 'A', Down: 'B', Right: 'C', Left: 'D', Home: 'H', End: 'F' }
const LOW_FUNCTION: Record<string, string> = { F1: 'P', F2: 'Q', F3: 'R', F4: 'S' }
const NUMBERED: Record<string, number> = {
  ...{ Insert: 2, Delete: 3, PageUp: 5, PageDown: 6 },
  ...{ F5: 15, F6: 17, F7: 18, F8: 19, F9: 20, F10: 21, F11: 23, F12: 24 },
}

/** What a key that types no character sends. */
export const SPECIAL_KEY = /\x1b(?:\[[0-?]*[@-~]|O.)?|[\0-\x1f\x7f]/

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

// With Ctrl, these do not follow the rule for letters.
const ODD_CONTROLS: Record<string, string> = { '?': '\x7f', '/': '\x1f', '\x7f': '\b' }

export interface KeyModes extends MouseModes {
  applicationCursor?: boolean
  extendedKeys?: 'kitty' | 'xterm' | undefined
}

/** Writes out counts such as `Down*7`. Throws a `UsageError` for an unknown key, or too many. */
export function expandKeys(keys: readonly string[]): string[] {
  const expanded: string[] = []
  for (const each of keys) {
    const [key, count] = readCount(each)
    encodeKey(key)
    for (let left = count; left > 0; left--) expanded.push(key)
    if (expanded.length > MAX_KEYS) throw new UsageError(`too many keys at once: the limit is ${MAX_KEYS}`)
  }
  return expanded
}

/**
 * The bytes that xterm sends for a key such as `Down`, `Ctrl+C`, `Shift+Tab`, `y` or `Down*7`.
 * Without `modes`, a key that only some programs can be sent, such as `Ctrl+Enter`, is accepted.
 */
export function encodeKey(name: string, modes?: KeyModes): string {
  let [key, count] = readCount(name)
  const mouse = encodeMouseKey(key, modes)
  if (mouse !== undefined) return mouse.repeat(count)
  let modifiers = 0
  for (let found = MODIFIER.exec(key); found; found = MODIFIER.exec(key)) {
    modifiers |= MODIFIERS[key.charAt(0).toLowerCase()] ?? 0
    key = key.slice(found[0].length)
  }
  const named = NAMES.get(key.toLowerCase())
  const character = named ? PLAIN[named] : key
  if (character === undefined) return encodeNamed(named as string, modifiers, modes).repeat(count)
  if ([...character].length !== 1) {
    throw new UsageError(
      `unknown key ${JSON.stringify(name)}: expected one character or one of ${KEY_NAMES.join(', ')}, WheelUp, WheelDown, ` +
        'optionally after Ctrl+, Alt+ or Shift+, and with a count such as Down*7',
    )
  }
  const classic = encodeCharacter(character, modifiers)
  if (classic !== undefined && !(modes?.extendedKeys && losesModifier(character, modifiers)))
    return classic.repeat(count)
  if (modes && !modes.extendedKeys) {
    throw new UsageError(`cannot press ${name}: a terminal sends it only to a program that has asked for extended keys`)
  }
  return encodeExtended(character, modifiers, modes?.extendedKeys).repeat(count)
}

function readCount(name: string): [key: string, count: number] {
  const [, key, digits] = /^(.{0,40}?\S) ?\* ?(\d+)$/su.exec(name) ?? []
  if (key === undefined) return [name, 1]
  const count = Number(digits)
  if (count >= 1 && count <= MAX_KEY_COUNT && !/\S ?\* ?\d+$/.test(key)) return [key, count]
  throw new UsageError(`bad key ${JSON.stringify(name)}: expected one count from 1 to ${MAX_KEY_COUNT} after the *`)
}

function encodeNamed(name: string, modifiers: number, modes: KeyModes | undefined): string {
  const number = NUMBERED[name]
  if (number) return modifiers ? `\x1b[${number};${modifiers + 1}~` : `\x1b[${number}~`
  const letter = CURSOR[name] ?? LOW_FUNCTION[name]
  if (modifiers) return `\x1b[1;${modifiers + 1}${letter}`
  return modes?.applicationCursor || name in LOW_FUNCTION ? `\x1bO${letter}` : `\x1b[${letter}`
}

function encodeCharacter(character: string, modifiers: number): string | undefined {
  if (character === '\t' && modifiers === SHIFT) return '\x1b[Z'
  let bytes: string | undefined = modifiers & SHIFT ? character.toUpperCase() : character
  if (modifiers & CTRL) {
    bytes = /[ @-_a-z]/.test(character) ? String.fromCharCode(character.charCodeAt(0) & 0x1f) : ODD_CONTROLS[character]
  }
  return bytes !== undefined && modifiers & ALT ? `\x1b${bytes}` : bytes
}

/**
 * Whether the classic bytes are those of another key too. Only then is the extended form used: every program still
 * reads the classic one, and Ctrl+C has to interrupt even after a program that asked for extended keys was killed.
 */
function losesModifier(character: string, modifiers: number): boolean {
  if (modifiers & CTRL) return (modifiers & SHIFT) !== 0 || /[im[?/\x7f]/i.test(character)
  return (modifiers & SHIFT) !== 0 && (character === '\t' ? modifiers !== SHIFT : /[\r \x1b\x7f]/.test(character))
}

function encodeExtended(character: string, modifiers: number, form: KeyModes['extendedKeys']): string {
  // kitty names the key, and xterm the character that it would have typed.
  const key = form === 'xterm' && modifiers & SHIFT ? character.toUpperCase() : character.toLowerCase()
  const code = key.codePointAt(0)
  return form === 'xterm' ? `\x1b[27;${modifiers + 1};${code}~` : `\x1b[${code};${modifiers + 1}u`
}

import { encodeKey, KEY_NAMES } from '../../terminal/keys.js'
import { isMouseKey } from '../../terminal/mouse.js'

export type Keystroke = { text: string } | { key: string } | { paste: string }

const STROKE =
  /\x1b\[200~(?<paste>[\s\S]*?)(?:\x1b\[201~|$)|(?<text>[^\x00-\x1f\x7f-\x9f]+)|\r\n|\x1b(?:\[[0-?]*[ -/]*[@-~]|O[A-Z]|\][^\x07\x1b]*(?:\x07|\x1b\\)|P[^\x1b]*\x1b\\)|[\s\S]/g

let namesByBytes: Map<string, string> | undefined

function nameKey(bytes: string): string | undefined {
  if (/^[\r\n]/.test(bytes)) return 'Enter'
  // Reversed, so that the first of two names for the same bytes wins.
  namesByBytes ??= new Map(
    [...KEY_NAMES]
      .reverse()
      .flatMap((name) => [false, true].map((applicationCursor) => [encodeKey(name, { applicationCursor }), name])),
  )
  const control = /^[\x01-\x1a\x1c-\x1f]$/.test(bytes) ? String.fromCharCode(bytes.charCodeAt(0) + 0x40) : undefined
  return namesByBytes.get(bytes) ?? (control && `Ctrl+${control}`)
}

/** Reads typed bytes back into text and named keys. Reports of focus, of the mouse and the like are no keys. */
export function splitKeystrokes(bytes: string): Keystroke[] {
  const strokes: Keystroke[] = []
  for (const { 0: whole, groups } of bytes.matchAll(STROKE)) {
    const key = groups?.paste === undefined && groups?.text === undefined ? nameKey(whole) : undefined
    if (key) strokes.push({ key })
    else if (groups?.paste) strokes.push(readPaste(groups.paste))
    else if (groups?.text) strokes.push({ text: groups.text })
  }
  return strokes
}

/** A named key is known by its bytes, so that `return` is Enter, and a password pressed key by key is text. */
export function readKey(name: string): Keystroke {
  // A run turns the wheel where its own last click was.
  if (isMouseKey(name)) return { key: name.replace(/@.*/, '') }
  const bytes = encodeKey(name)
  const [stroke, ...more] = splitKeystrokes(bytes)
  return stroke && more.length === 0 && bytes !== ' ' ? stroke : { key: bytes === ' ' ? 'Space' : name }
}

/** A paste within one line is as good as typed. */
export function readPaste(pasted: string): Keystroke {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, '')
  return /[\n\t]/.test(text) ? { paste: text } : { text }
}

/** What is left of a line after a key. */
export function erase(text: string, key: string): string {
  if (key === 'Ctrl+U') return ''
  if (key === 'Ctrl+W') return text.replace(/\S*\s*$/, '')
  return key === 'Backspace' || key === 'Ctrl+H' ? [...text].slice(0, -1).join('') : text
}

export function editsText(key: string): boolean {
  return /^(?:Backspace|Delete|Left|Right|Home|End|Ctrl\+[AEHKUW])$/i.test(key)
}

export function movesSelection(key: string): boolean {
  return /^(?:Up|Down|Left|Right|PageUp|PageDown|Home|End|Tab|Shift\+Tab|Ctrl\+[NP])$/i.test(key)
}

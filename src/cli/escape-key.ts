import { escapeRegex } from '../channel/match/regex.js'
import { quote } from '../engine/recipe/wording.js'
import { UsageError } from '../terminal/errors.js'
import { encodeKey } from '../terminal/keys.js'

/** The key with which a person hands the keyboard back. */
export interface EscapeKey {
  name: string
  /** Finds it in what the person's terminal sends. */
  pattern: RegExp
}

export function escapeKeyNamed(name = 'Ctrl+]'): EscapeKey {
  const bytes = encodeKey(name)
  if (!/^[\x00-\x08\x0b\x0c\x0e-\x1f]/.test(bytes) || name.includes('*')) {
    throw new UsageError(
      `--escape: expected a key that typing does not need, such as Ctrl+G or F12, found ${quote(name)}.`,
    )
  }
  // Other keys begin with Escape too.
  const forms = bytes === '\x1b' ? ['\x1b$', '\x1b\\[27u'] : [escapeRegex(bytes)]
  const character = /^ctrl\+(.)$/i.exec(name)?.[1]?.toLowerCase().charCodeAt(0)
  // As a terminal sends it once a program has asked for the kitty or xterm keyboard protocol.
  if (character) forms.push(`\x1b\\[${character};5u`, `\x1b\\[27;5;${character}~`)
  return { name, pattern: new RegExp(forms.join('|')) }
}

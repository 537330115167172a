import { MASK } from '../../terminal/secrets.js'
import type { Input, Terminal } from '../../terminal/types.js'
import type { Binding } from '../recipe/types.js'
import { textsOf } from '../recipe/values.js'

/** An escape sequence or a control character, else text. A paste's brackets are sequences too. */
const TOKEN = /(\x1b(?:\[[0-?]*[ -/]*[@-~]|O[A-Z])|[\x00-\x1f\x7f])|[^\x00-\x1f\x7f]+/g

/**
 * Reports what is typed, as a recording holds it. Of an input that `hides` picks, each line becomes one mask, so that
 * neither its length nor a quoted form of it shows. Returns the function that stops watching.
 */
export function watchTyping(
  terminal: Terminal,
  hides: (input: Input) => boolean,
  onTyped: (text: string, input: Input) => void,
): () => void {
  let current: Input | undefined
  let hidden = false
  let lineIsMasked = false
  const maskToken = (_: string, control: string | undefined): string => {
    const shown = control ?? (lineIsMasked ? '' : MASK)
    lineIsMasked = control !== '\r' && control !== '\n' && (lineIsMasked || control === undefined)
    return shown
  }
  const stops = [
    terminal.on('input', (input) => {
      // A person's line comes as one input a key.
      if (input.kind !== 'raw' || current?.kind !== 'raw') lineIsMasked = false
      current = input
      hidden = hides(input)
    }),
    terminal.on('write', (text) => {
      // An edit is a whole file, of which only the secrets are hidden.
      if (current?.kind === 'edit') return onTyped(terminal.secrets.mask(text), current)
      const shown = hidden ? text.replace(TOKEN, maskToken) : text
      if (shown && current) onTyped(shown, current)
    }),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}

/** The names of the secret parameters that an input holds. */
export function secretsIn(input: Input, params: ReadonlyMap<string, Binding>): string[] {
  const isTyped = (text: string) => text !== '' && 'text' in input && input.text.includes(text)
  return [...params].flatMap(([name, { secret, value }]) => (secret && textsOf(value).some(isTyped) ? name : []))
}

import { erase, type Keystroke, splitKeystrokes } from '../engine/draft/keystrokes.js'

/** The line as each kind of reader has it. They differ in what the keys that correct it do. */
interface Readings {
  /** Linux's own line editing, for which a word is letters, digits and underscores. */
  linux: string
  /** That of macOS and the BSDs, for which a word is anything between blanks. */
  bsd: string
  /** A line editor's, on both sides of its cursor. */
  editor: readonly [before: string, after: string]
}

/** A person's keys go to the program one by one. This puts a password together from them, so that it can be masked. */
export class TypedPassword {
  #line: Readings | undefined

  constructor(
    private readonly isAtPassword: () => boolean,
    private readonly hide: (password: string) => void,
  ) {}

  /** Call before the program gets the keys. */
  note(keys: string): void {
    if (!this.#line && this.isAtPassword()) this.#line = { linux: '', bsd: '', editor: ['', ''] }
    for (const stroke of splitKeystrokes(keys)) {
      const key = 'key' in stroke ? stroke.key : undefined
      if (key === 'Enter' || key === 'Ctrl+D') this.#hideLine()
      if (key === 'Enter' || key === 'Ctrl+C') this.#line = undefined
      this.#line &&= after(stroke, this.#line)
    }
  }

  /** The person has left the keyboard. What they have typed so far may still be sent by somebody else. */
  end(): void {
    this.#hideLine()
    this.#line = undefined
  }

  #hideLine(): void {
    if (!this.#line) return
    const { linux, bsd, editor } = this.#line
    for (const password of new Set([linux, bsd, editor.join('')])) this.hide(password)
  }
}

function after(stroke: Keystroke, { linux, bsd, editor }: Readings): Readings {
  if (!('key' in stroke)) {
    const text = 'text' in stroke ? stroke.text : stroke.paste
    return { linux: linux + text, bsd: bsd + text, editor: [editor[0] + text, editor[1]] }
  }
  const { key } = stroke
  return {
    linux: key === 'Ctrl+W' ? linux.replace(/[\p{L}\p{N}_]*[^\p{L}\p{N}_]*$/u, '') : erase(linux, key),
    bsd: erase(bsd, key),
    editor: edit(editor, key),
  }
}

function edit([before, after]: Readings['editor'], key: string): Readings['editor'] {
  const [previous = '', next = ''] = [[...before].at(-1), [...after][0]]
  if (key === 'Left' || key === 'Ctrl+B') return [erase(before, 'Backspace'), previous + after]
  if (key === 'Right' || key === 'Ctrl+F') return [before + next, after.slice(next.length)]
  if (key === 'Home' || key === 'Ctrl+A') return ['', before + after]
  if (key === 'End' || key === 'Ctrl+E') return [before + after, '']
  if (key === 'Delete' || key === 'Ctrl+D') return [before, after.slice(next.length)]
  return [erase(before, key), key === 'Ctrl+K' ? '' : after]
}

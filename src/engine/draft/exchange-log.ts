import { encodeKey } from '../../terminal/keys.js'
import type { Input, Terminal } from '../../terminal/types.js'
import { type Keystroke, movesSelection, readPaste, splitKeystrokes } from './keystrokes.js'
import { asksForSecret } from './secrecy.js'
import { hasMovedOn, look } from './snapshot.js'
import { type Circumstances, TypedLines } from './typed-lines.js'
import type { Act, Exchange, Snapshot } from './types.js'

type Typist = Pick<Exchange, 'byHand' | 'help'>

/** Input from its first key until Enter, or until the program moves on. */
interface Line extends Circumstances {
  screen: string
  hasText: boolean
}

/** Turns inputs, which may be one key or many lines, into what was asked and what was answered. */
export class ExchangeLog {
  readonly exchanges: Exchange[] = []
  readonly #terminal: Terminal
  readonly #typed: TypedLines
  #line: Line | undefined
  /** For the next exchange. */
  #snapshot: Snapshot | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
    this.#typed = new TypedLines(terminal, this.exchanges)
  }

  add(input: Input, typist: Typist): void {
    if (input.kind === 'signal') {
      this.settle()
      this.#snapshot = this.look()
      this.#push({ kind: 'signal', signal: input.signal }, typist)
      return
    }
    const strokes = strokesOf(input)
    const [first] = strokes
    if (!first) return
    const last = this.exchanges.at(-1)
    if (this.#line && (!typist.byHand || last?.help !== typist.help || hasMovedOn(this.#terminal, this.#line.screen))) {
      this.settle()
    }
    const moves = 'key' in first && movesSelection(first.key)
    if (!this.#line) this.#beginLine(moves, typist)
    // The choice in a menu waits for the row that the keys led to.
    else if (!this.#line.hasText && !moves && 'key' in first) this.#snapshot = this.look(true)
    for (const stroke of strokes) {
      this.#line ??= {
        secret: false,
        typedAhead: true,
        fullScreen: this.#terminal.fullScreen,
        screen: '',
        hasText: false,
      }
      this.#line.secret ||= 'secret' in input && input.secret === true
      this.#strike(stroke, this.#line, typist)
    }
  }

  look(withScreen = false): Snapshot {
    return look(this.#terminal, withScreen, this.#typed.mask)
  }

  /** Wipes whatever turns out to be a secret. `exchanges` may be read only after this. */
  settle(): void {
    this.#typed.judge(!this.#line)
    this.#line = undefined
  }

  #beginLine(withScreen: boolean, { byHand }: Typist): void {
    const { transcript, lastInput, fullScreen } = this.#terminal
    const printed = transcript.end > lastInput.offset
    // Without any output, there is nothing yet to judge the lines before by.
    if (printed) this.#typed.judge(true)
    const snapshot = printed || fullScreen ? this.look(withScreen) : undefined
    this.#snapshot = snapshot
    this.#line = {
      secret: snapshot !== undefined && asksForSecret(snapshot),
      typedAhead: !fullScreen && !snapshot?.prompt.trim(),
      fullScreen,
      screen: byHand ? this.#terminal.screen().masked : '',
      hasText: false,
    }
  }

  #strike(stroke: Keystroke, line: Line, typist: Typist): void {
    const last = this.exchanges.at(-1)?.act
    const open = line.hasText && last?.kind === 'text' && !last.enter ? last : undefined
    if (!('key' in stroke)) {
      line.hasText = true
      if ('paste' in stroke) this.#typed.hold(this.#push({ kind: 'paste', text: stroke.paste }, typist), line)
      else if (open) open.text += stroke.text
      else this.#typed.hold(this.#push({ kind: 'text', text: stroke.text, enter: false }, typist), line)
    } else if (stroke.key === 'Enter') {
      if (line.hasText && typist.byHand) this.#typed.noteScreen()
      if (open) open.enter = true
      else if (line.hasText || (last?.kind === 'keys' && last.keys.some(movesSelection))) this.#press('Enter', typist)
      else this.#push({ kind: 'text', text: '', enter: true }, typist)
      this.#line = undefined
    } else if (open?.text && /^(?:Backspace|Ctrl\+[HUW])$/.test(stroke.key) && !line.fullScreen) {
      open.text = erase(open.text, stroke.key)
    } else {
      this.#press(stroke.key, typist)
    }
  }

  #press(key: string, typist: Typist): void {
    const last = this.exchanges.at(-1)
    if (!this.#snapshot && last?.act.kind === 'keys' && last.help === typist.help) last.act.keys.push(key)
    else this.#push({ kind: 'keys', keys: [key] }, typist)
  }

  #push(act: Act, typist: Typist): Exchange {
    const exchange = { snapshot: this.#snapshot, act, ...typist }
    this.#snapshot = undefined
    this.exchanges.push(exchange)
    return exchange
  }
}

function strokesOf(input: Exclude<Input, { kind: 'signal' }>): Keystroke[] {
  if (input.kind === 'paste') return [readPaste(input.text)]
  if (input.kind !== 'keys') return splitKeystrokes(input.text)
  return input.keys.map((name) => {
    const bytes = encodeKey(name)
    const [stroke, ...more] = splitKeystrokes(bytes)
    // By its bytes, so that `return` is Enter, and a password pressed key by key is text.
    return stroke && more.length === 0 && bytes !== ' ' ? stroke : { key: name }
  })
}

function erase(text: string, key: string): string {
  if (key === 'Ctrl+U') return ''
  return key === 'Ctrl+W' ? text.replace(/\S*\s*$/, '') : [...text].slice(0, -1).join('')
}

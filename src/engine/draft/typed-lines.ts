import type { Piece } from '../../terminal/pieces.js'
import type { Terminal } from '../../terminal/types.js'
import { Fingerprints } from './fingerprints.js'
import { movesOffLine, passedSecretPrompt, type Reaction, wasShown, wasStarred } from './secrecy.js'
import type { Exchange } from './types.js'

/** Output kept beyond the length of what was typed. An echo comes at once, so a flood need not be read. */
const REACTION_CHARACTERS = 16 * 1024

export interface Circumstances {
  /** The input was marked as a secret, or the prompt asked for one. */
  secret: boolean
  typedAhead: boolean
  fullScreen: boolean
}

/** Holds typed text until the program's reaction tells whether it was a secret, and then wipes it if it was. */
export class TypedLines {
  readonly #terminal: Terminal
  readonly #fingerprints = new Fingerprints()
  readonly #held = new Map<Exchange, Circumstances>()
  #reaction: Reaction = { printed: '', redrew: false }
  #room = 0
  #stopListening: (() => void) | undefined

  constructor(terminal: Terminal) {
    this.#terminal = terminal
  }

  readonly mask = (text: string): string => this.#fingerprints.mask(this.#terminal.secrets.mask(text))

  hold(exchange: Exchange, circumstances: Circumstances): void {
    this.#held.set(exchange, circumstances)
    this.#room = Math.max(this.#room, REACTION_CHARACTERS) + ('text' in exchange.act ? exchange.act.text.length : 0)
    this.#stopListening ??= this.#terminal.on('pieces', (pieces) => this.#read(pieces))
  }

  /** A form that repaints itself key by key never prints the whole answer, but its screen has it. */
  noteScreen(): void {
    if (this.#reaction.redrew) this.#reaction.printed += `\n${this.#terminal.screen().text}`
  }

  /** `entered` says that the line ended with Enter. Single keys that a program swallows are not hidden text. */
  judge(entered: boolean): void {
    for (const [exchange, circumstances] of this.#held) {
      const { act } = exchange
      if (!('text' in act) || act.text === '') continue
      const enter = act.kind === 'text' && act.enter
      const shown = wasShown(act.text, this.#reaction, circumstances.typedAhead)
      const hidden = exchange.byHand && this.#wasHidden(act.text, circumstances, !shown && (entered || enter))
      if (!circumstances.secret && !hidden && this.mask(act.text) === act.text) continue
      exchange.act = { kind: 'secret', id: this.#fingerprints.add(act.text), enter, visible: shown }
    }
    this.#held.clear()
    this.#reaction = { printed: '', redrew: false }
    this.#room = 0
    this.#stopListening?.()
    this.#stopListening = undefined
  }

  #wasHidden(text: string, { typedAhead, fullScreen }: Circumstances, unseen: boolean): boolean {
    if (typedAhead && passedSecretPrompt(this.#reaction.printed)) return true
    if (wasStarred(text, this.#reaction)) return true
    // Pipes echo nothing, and a full-screen program takes letters as commands.
    return unseen && this.#terminal.tty && !fullScreen
  }

  #read(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      if (this.#reaction.printed.length >= this.#room) return
      if (typeof piece === 'string') this.#reaction.printed += piece.slice(0, this.#room)
      else if ('text' in piece) this.#reaction.printed += piece.op === 'echo' ? piece.text : ''
      else if (movesOffLine(piece)) this.#reaction.redrew = true
    }
  }
}

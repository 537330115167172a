import type { Piece } from '../../../terminal/pieces.js'
import { MASK } from '../../../terminal/secrets.js'
import type { Terminal } from '../../../terminal/types.js'
import { asksForSecret, movesOffLine, passedSecretPrompt, type Reaction, wasShown, wasStarred } from '../secrecy.js'
import type { Exchange } from '../types.js'
import { Fingerprints, SHORTEST_SOUGHT } from './fingerprints.js'
import { maskSnapshot } from './snapshot.js'
import { promptsIn } from './typed-ahead.js'

/** Output kept beyond the length of what was typed. An echo comes at once, so a flood need not be read. */
const REACTION_CHARACTERS = 16 * 1024

export interface LineContext {
  /** The input was marked as a secret, or the prompt asked for one. */
  secret: boolean
  typedAhead: boolean
  /** Text that is not shown is a command here, as in a menu or an editor. */
  takesCommands: boolean
  /** Any of the fields on the screen may hide its text. */
  isForm: boolean
}

/** Holds typed text until the program's reaction tells whether it was a secret, and then wipes it if it was. */
export class TypedLines {
  readonly #terminal: Terminal
  readonly #exchanges: readonly Exchange[]
  readonly #fingerprints = new Fingerprints()
  readonly #held = new Map<Exchange, LineContext>()
  #reaction: Reaction = { printed: '', redrew: false, edited: false }
  #wanted = 0
  #secretsWiped = 0
  /** Where the transcript ended when the first of the held lines was typed ahead. */
  #aheadFrom = 0
  #stopListening: (() => void) | undefined

  constructor(terminal: Terminal, exchanges: readonly Exchange[]) {
    this.#terminal = terminal
    this.#exchanges = exchanges
  }

  readonly mask = (text: string): string => this.#fingerprints.mask(this.#terminal.secrets.mask(text))

  hold(exchange: Exchange, context: LineContext): void {
    const isFirstAhead = context.typedAhead && ![...this.#held.values()].some(({ typedAhead }) => typedAhead)
    if (isFirstAhead) this.#aheadFrom = this.#terminal.transcript.end
    this.#held.set(exchange, context)
    this.#wanted = Math.max(this.#wanted, REACTION_CHARACTERS) + ('text' in exchange.act ? exchange.act.text.length : 0)
    this.#stopListening ??= this.#terminal.on('pieces', (pieces) => this.#read(pieces))
  }

  /** For text of which it is known whether it is a secret. */
  judgeAtOnce(exchange: Exchange, secret: boolean): void {
    const { act, snapshot } = exchange
    if (act.kind !== 'text' || act.text === '' || (!secret && this.mask(act.text) === act.text)) return
    const visible = snapshot?.question?.kind !== 'password'
    exchange.act = { kind: 'secret', id: this.#fingerprints.add(act.text), enter: true, visible }
    if (act.text.length >= SHORTEST_SOUGHT) this.#wipeEarlier(act.text)
  }

  /** A form that repaints itself key by key never prints the whole answer, but its screen has it. */
  noteScreen(): void {
    if (this.#reaction.redrew) this.#reaction.printed += `\n${this.#terminal.screen().text}`
  }

  /** `entered` says that the line ended with Enter. Single keys that a program swallows are not hidden text. */
  judge(entered: boolean): void {
    this.#findPrompts()
    this.#wipeNewSecrets()
    for (const [exchange, context] of this.#held) {
      const { act } = exchange
      if (!('text' in act) || act.text === '') continue
      const enter = act.kind === 'text' && act.enter
      const shown = wasShown(act.text, this.#reaction, context.typedAhead)
      const hidden =
        exchange.byHand &&
        this.#wasHidden(act.text, context, !shown && (entered || enter), !!exchange.snapshot?.prompt.trim())
      const quotesSecret = this.#fingerprints.mask(act.text) !== act.text
      if (!context.secret && !hidden && this.mask(act.text) === act.text) continue
      exchange.act = { kind: 'secret', id: this.#fingerprints.add(act.text), enter, visible: shown }
      if (!quotesSecret && act.text.length >= SHORTEST_SOUGHT) this.#wipeEarlier(act.text)
    }
    this.#held.clear()
    this.#reaction = { printed: '', redrew: false, edited: false }
    this.#wanted = 0
    this.#stopListening?.()
    this.#stopListening = undefined
  }

  /** Gives each line that was typed ahead the prompt that took it. */
  #findPrompts(): void {
    const ahead = [...this.#held].filter(([{ act }, { typedAhead }]) => typedAhead && act.kind === 'text' && act.enter)
    if (ahead.length === 0) return
    const { transcript, exit } = this.#terminal
    const from = Math.max(this.#aheadFrom, transcript.start)
    const output = this.mask(transcript.slice(from, Math.min(from + REACTION_CHARACTERS, transcript.end)))
    const prompts = promptsIn(output, ahead.length, !exit) ?? []
    for (const [index, [exchange, context]] of ahead.entries()) {
      const prompt = prompts[index]
      if (prompt === undefined) return
      exchange.snapshot = { lines: [], prompt }
      this.#held.set(exchange, { ...context, secret: context.secret || asksForSecret(exchange.snapshot) })
    }
  }

  /** A run may capture a secret, or be told one, that was on the screen before. */
  #wipeNewSecrets(): void {
    const { values } = this.#terminal.secrets
    for (const secret of values.slice(this.#secretsWiped))
      if (secret.length >= SHORTEST_SOUGHT) this.#wipeEarlier(secret)
    this.#secretsWiped = values.length
  }

  /** A password may have been in plain view before it was asked for, as in the command that set it. */
  #wipeEarlier(secret: string): void {
    const wipe = (text: string) => text.replaceAll(secret, MASK)
    for (const exchange of this.#exchanges) {
      const { act, snapshot } = exchange
      exchange.snapshot = snapshot && maskSnapshot(snapshot, wipe)
      if (!('text' in act) || !act.text.includes(secret) || this.#held.has(exchange)) continue
      const enter = act.kind === 'text' && act.enter
      exchange.act = { kind: 'secret', id: this.#fingerprints.add(act.text), enter, visible: true }
    }
  }

  #wasHidden(
    text: string,
    { typedAhead, takesCommands, isForm }: LineContext,
    unseen: boolean,
    prompted: boolean,
  ): boolean {
    if (typedAhead && !prompted && passedSecretPrompt(this.#reaction.printed)) return true
    if (wasStarred(text, this.#reaction)) return true
    // Pipes echo nothing.
    return unseen && this.#terminal.tty && (!takesCommands || (isForm && text.length >= SHORTEST_SOUGHT))
  }

  #read(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      if (this.#reaction.printed.length >= this.#wanted) return
      if (typeof piece === 'string') this.#reaction.printed += piece.slice(0, this.#wanted)
      else if ('text' in piece) this.#reaction.printed += piece.op === 'echo' ? piece.text : ''
      else if (movesOffLine(piece)) this.#reaction.redrew = true
      else this.#reaction.edited = true
    }
  }
}

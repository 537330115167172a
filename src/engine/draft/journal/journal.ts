import type { Exit } from '../../../terminal/transport.js'
import type { Input, Terminal } from '../../../terminal/types.js'
import type { Recipe } from '../../recipe/types.js'
import type { Resumption, Run } from '../../run/types.js'
import { findMissingCases } from '../missing-cases.js'
import type { Help, History, Origin } from '../types.js'
import { ExchangeLog, type Typist } from './exchange-log.js'
import { maskSnapshot } from './snapshot.js'

/** A full journal takes about 2 MB, with its screens. Input at a run's pauses may add as much again. */
export const MAX_EXCHANGES = 500
/** Leaves room in the largest recipe that loads. */
export const MAX_TYPED_CHARACTERS = 100_000
/** A third of the default timeout. */
const SLOW_MS = 10_000

/**
 * Notes what is typed on a terminal, and at which prompt. It does nothing between inputs. Raw input counts only when
 * it comes from a person's `keyboard`: a kept shell is sent its commands that way.
 */
export class Journal {
  readonly #terminal: Terminal
  readonly #log: ExchangeLog
  #origin: Origin
  #exit: Exit | undefined
  #characters = 0
  #overflowed = false
  #lastInputAt: number
  #slowestMs = 0
  #followed: { run: Run; recipe: Recipe } | undefined
  #pause: { help: Help; resumed: boolean; answer?: string | undefined } | undefined

  constructor(terminal: Terminal, origin: Origin, { keyboard = false } = {}) {
    this.#terminal = terminal
    this.#origin = origin
    this.#lastInputAt = terminal.clock.now()
    this.#log = new ExchangeLog(terminal)
    terminal.on('input', (input) => {
      const typist =
        !this.#exit && (keyboard || input.kind !== 'raw' || input.byPerson) ? this.#admit(input) : undefined
      this.#log.begin(input, typist)
    })
    terminal.on('beforeWrite', (text) => this.#log.write(text))
    terminal.on('exit', () => this.#log.settle())
  }

  /** Whether the latest run got help that a draft would add to its recipe. */
  get canRepair(): boolean {
    return this.#log.exchanges.some(({ help }) => help) && findMissingCases(this.history()).length > 0
  }

  /** Call for each run on the terminal, before its first pause. */
  follow(run: Run, recipe: Recipe): void {
    for (const exchange of this.#log.exchanges) exchange.help = undefined
    this.#followed = { run, recipe }
    this.#pause = undefined
    run.on('stop', () => {
      if (this.#pause?.resumed) this.#pause = undefined
    })
  }

  /** Call just before `run.resume`. */
  noteResume({ answer, goto }: Resumption): void {
    const help = this.#helpNow()
    if (!help) return
    help.goto = goto
    if (goto !== undefined && answer === undefined) this.#log.noteJump(help)
    // The answer to a `yield` is the recipe's own business.
    this.#pause = { help, resumed: true, answer: help.reason === 'asked' ? undefined : answer }
  }

  /** A kept shell has begun another command: forgets all that came before. */
  restart(origin: Origin): void {
    this.#log.settle()
    this.#log.exchanges.length = 0
    this.#origin = origin
    this.#exit = undefined
    this.#characters = 0
    this.#overflowed = false
    this.#lastInputAt = this.#terminal.clock.now()
    this.#slowestMs = 0
    this.#followed = undefined
  }

  /** A kept shell's command is over. */
  end(exit: Exit): void {
    this.#log.settle()
    this.#exit = exit
  }

  history(): History {
    const log = this.#log
    log.settle()
    const { argv, command, cwd } = this.#origin
    const { secrets, size } = this.#terminal
    const exit = this.#exit ?? this.#terminal.exit
    return {
      origin: { argv: argv.map((word) => secrets.mask(word)), command: command && secrets.mask(command), cwd },
      size,
      // A secret may have become known since a snapshot was taken.
      exchanges: log.exchanges.map((each) => ({
        ...each,
        snapshot: each.snapshot && maskSnapshot(each.snapshot, (text) => secrets.mask(text)),
      })),
      overflowed: this.#overflowed,
      slowestMs: Math.max(this.#slowestMs, exit && !exit.code ? 0 : this.#workedMs()),
      last: exit ? undefined : log.look(),
      exit,
      recipe: this.#followed?.recipe,
    }
  }

  /** From the last input to the last output, which leaves out the time that somebody took to answer. */
  #workedMs(): number {
    const elapsed = this.#terminal.clock.now() - this.#lastInputAt
    const worked = elapsed < SLOW_MS ? 0 : elapsed - this.#terminal.readiness().quietMs
    return worked < SLOW_MS ? 0 : worked
  }

  /** Who types this input. Undefined when the journal is full. */
  #admit(input: Input): Typist | undefined {
    this.#slowestMs = Math.max(this.#slowestMs, this.#workedMs())
    this.#lastInputAt = this.#terminal.clock.now()
    const help = this.#helpNow() ?? this.#takeAnswer(input)
    const share = help ? 2 : 1
    const lines = 'text' in input ? input.text.split(/[\r\n]/, MAX_EXCHANGES + 1).length : 1
    const characters = this.#characters + ('text' in input ? input.text.length : 1)
    if (this.#log.exchanges.length + lines > share * MAX_EXCHANGES || characters > share * MAX_TYPED_CHARACTERS) {
      if (!this.#overflowed) this.#log.settle()
      this.#overflowed = true
      return undefined
    }
    if (!help && this.#overflowed) return undefined
    this.#characters = characters
    return { byHand: help !== undefined || this.#followed?.run.status !== 'running', help }
  }

  #helpNow(): Help | undefined {
    const run = this.#followed?.run
    if (run?.status !== 'yielded') return undefined
    this.#pause ??= { help: { reason: run.reason as Help['reason'], step: run.step }, resumed: false }
    return this.#pause.help
  }

  /** The run types an `answer` itself, before anything else, unless the prompt has gone. */
  #takeAnswer(input: Input): Help | undefined {
    const pause = this.#pause
    if (pause?.answer === undefined) return undefined
    const isAnswer = this.#log.isAnswering || (input.kind === 'text' && input.text.trimEnd() === pause.answer.trimEnd())
    pause.answer = undefined
    return isAnswer ? pause.help : undefined
  }
}

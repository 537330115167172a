import { Channel } from '../channel/channel.js'
import { click } from '../channel/click.js'
import { answer, check, replace, select } from '../dialogue/acts.js'
import { hasWords } from '../dialogue/answers/entry.js'
import { answerUntilUsed } from '../dialogue/answers/to-the-end.js'
import type { ActOptions, Outcome } from '../dialogue/outcome.js'
import { readQuestion } from '../dialogue/question.js'
import type { GivenAnswer } from '../dialogue/types.js'
import { A_DURATION, parseDuration } from '../engine/recipe/values.js'
import { quote } from '../engine/recipe/wording.js'
import { UsageError } from '../terminal/errors.js'
import { MAX_RETAINED_CHARS } from '../terminal/limits.js'
import { type Click, clickOf } from '../terminal/mouse.js'
import { signalNamed } from '../terminal/signals.js'
import { checkSize } from '../terminal/size.js'
import type { Input, Terminal } from '../terminal/types.js'
import { Callbacks } from './callbacks.js'
import { endingOf, errorAtExit, errorOn, expectOn } from './expect.js'
import { readPattern } from './patterns.js'
import type { AnswerEntry, Duration, Ending, Program, SpawnOptions, TypeOptions } from './types.js'
import { keepWholeOutput } from './whole-output.js'

export function millisecondsOf(option: string, duration: Duration): number {
  const ms = duration === Infinity ? Infinity : parseDuration(String(duration))
  if (ms === undefined) throw new UsageError(`${option}: expected ${A_DURATION}, found ${quote(String(duration))}.`)
  return ms
}

/** The handle that `spawn` gives. */
export class LiveProgram implements Program {
  readonly #channel: Channel
  readonly #options: SpawnOptions & { timeoutMs: number }
  readonly #callbacks = new Callbacks()
  readonly #wholeOutput: () => string | undefined
  /** The caller's signal, or a listener's error. */
  readonly #stopped: AbortSignal
  #waiting = false

  constructor(terminal: Terminal, options: SpawnOptions & { timeoutMs: number }) {
    this.#channel = new Channel(terminal)
    this.#options = options
    this.#wholeOutput = keepWholeOutput(terminal)
    this.#callbacks.hearOutput(terminal, options.onOutput)
    this.#stopped = AbortSignal.any([this.#callbacks.failed, options.signal ?? []].flat())
    const close = () => void terminal.close().catch(() => {})
    this.#stopped.addEventListener('abort', close)
    terminal.on('write', () => this.#channel.position.noteWrite(false))
    terminal.on('exit', () => {
      this.#stopped.removeEventListener('abort', close)
      this.#callbacks.endOutput()
    })
  }

  get pid(): number | undefined {
    return this.#channel.terminal.pid
  }

  expect: Program['expect'] = async (patterns, options = {}) => {
    const awaited = [patterns].flat().map(readPattern)
    if (awaited.length === 0) throw new UsageError('Expected at least one pattern, found an empty list.')
    const patient = options.patient ?? this.#options.patient ?? false
    return this.#alone(() => expectOn(this.#channel, awaited, { ...this.#limitsOf(options), patient }))
  }

  send: Program['send'] = async (text = '', options) =>
    this.#type({ kind: 'text', text: `${textOf(text)}\n`, literalTabs: true }, options)

  type: Program['type'] = async (text, options) => this.#type({ kind: 'text', text: textOf(text) }, options)

  paste: Program['paste'] = async (text, options) => this.#type({ kind: 'paste', text: textOf(text) }, options)

  keys: Program['keys'] = async (...keys) => this.#type({ kind: 'keys', keys: keys.flat().map(textOf) })

  signal: Program['signal'] = async (name) => this.#type({ kind: 'signal', signal: signalNamed(name) })

  answer: Program['answer'] = async (given, options = {}) => {
    const value = answerOf(given)
    if (options.secret) for (const text of [value].flat()) this.#channel.terminal.secrets.add(text)
    return this.#act((how) => answer(this.#channel, value, how), options)
  }

  answers: Program['answers'] = async (entries, options = {}) => {
    const channel = this.#channel
    const all = entries.map(entryOf)
    const given: GivenAnswer[] = []
    const stopListening = channel.position.tracker.on('answer', ({ shown }) => given.push(shown))
    const how = { ...this.#limitsOf(options), defaults: options.defaults }
    this.#finish(await this.#alone(() => answerUntilUsed(channel, all, how)).finally(stopListening))
    return given
  }

  select: Program['select'] = (label, options) => this.#act((how) => select(this.#channel, textOf(label), how), options)

  check: Program['check'] = (labels, options) =>
    this.#act((how) => check(this.#channel, [labels].flat().map(textOf), how), options)

  click: Program['click'] = async (text, options) => this.#click(clickOf(textOf(text)), options)

  clickAt: Program['clickAt'] = async (row, col, options) => this.#click(clickOf([row, col]), options)

  replace: Program['replace'] = async (given, options) => {
    const replacements = [given].flat().map((each) => ({ old: textOf(each?.old), new: textOf(each?.new) }))
    return this.#act((how) => replace(this.#channel, replacements, how), options)
  }

  resize: Program['resize'] = (size) => {
    const { terminal } = this.#channel
    if (!size || typeof size !== 'object')
      throw new UsageError('Expected a size, as in resize({ rows: 40, cols: 120 }).')
    const { rows = terminal.size.rows, cols = terminal.size.cols } = size
    checkSize({ rows, cols })
    if (!terminal.exit) terminal.resize({ rows, cols })
  }

  question: Program['question'] = () => (this.#channel.exit ? undefined : readQuestion(this.#channel.terminal))

  screen = (): string => this.#channel.terminal.screen().masked

  output = (): string => {
    const output = this.#wholeOutput()
    if (output !== undefined) return output
    const cause = `The output is over the limit of ${MAX_RETAINED_CHARS} characters. Use onOutput to hear all of it.`
    throw errorOn(this.#channel, 'limit', cause)
  }

  close = async (): Promise<Ending> => {
    await this.#channel.terminal.close()
    await this.#callbacks.end()
    return endingOf(this.#channel)
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.close()
  }

  #limitsOf({ timeout, signal, delay }: TypeOptions) {
    return {
      timeoutMs: timeout === undefined ? this.#options.timeoutMs : millisecondsOf('timeout', timeout),
      delayMs: delay === undefined ? undefined : millisecondsOf('delay', delay),
      signal: signal ? AbortSignal.any([signal, this.#stopped]) : this.#stopped,
    }
  }

  /** Allows one wait at a time, since two would take each other's match. */
  async #alone<Result>(wait: () => Promise<Result>): Promise<Result> {
    if (this.#waiting) throw new UsageError('Another call is still waiting for this program. Await that one first.')
    this.#waiting = true
    try {
      return await wait()
    } finally {
      this.#waiting = false
    }
  }

  async #type(input: Input, options: TypeOptions = {}): Promise<void> {
    const channel = this.#channel
    const { timeoutMs, delayMs, signal } = this.#limitsOf(options)
    const { secret = false, visible } = options
    if (secret && 'text' in input) channel.terminal.secrets.add(input.text.replace(/\n$/, ''))
    signal.throwIfAborted()
    if (channel.exit) throw errorAtExit(channel, ' before this could be typed')
    const how = { visible, delayMs, patienceMs: timeoutMs, cancelled: () => signal.aborted }
    const typed = await channel.type({ ...input, ...(secret && { secret }) }, how)
    signal.throwIfAborted()
    if (typed) return
    const hint = 'If this is the right prompt, and it is meant to echo, pass { visible: true }.'
    throw errorOn(channel, 'echo_on', 'The secret was not typed: the terminal would show it.', { hint })
  }

  async #click(target: Click, options: TypeOptions = {}): Promise<void> {
    const channel = this.#channel
    const { timeoutMs, signal } = this.#limitsOf(options)
    const refusal = await this.#alone(() =>
      click(channel, target, { timeoutMs, signal, cancelled: () => signal.aborted }),
    )
    if (refusal) throw errorOn(channel, refusal.reason, refusal.message)
  }

  async #act(act: (how: ActOptions) => Promise<Outcome>, options: TypeOptions = {}): Promise<void> {
    const channel = this.#channel
    const { timeoutMs, delayMs, signal } = this.#limitsOf(options)
    const late = new AbortController()
    const giveUp = () =>
      late.abort(errorOn(channel, 'timeout', `No question was answered within ${timeoutMs / 1000}s.`))
    const timer = channel.terminal.clock.setTimeout(giveUp, timeoutMs)
    const how = { secret: options.secret, visible: options.visible, delayMs }
    const outcome = await this.#alone(() => act({ ...how, signal: AbortSignal.any([signal, late.signal]) })).finally(
      () => timer.cancel(),
    )
    this.#finish(outcome)
  }

  #finish(outcome: Outcome): void {
    const channel = this.#channel
    if (!outcome.done) throw errorOn(channel, outcome.reason, outcome.message, { options: outcome.options })
    // A menu is painted again at each key, and the next `expect` must not match those repaints.
    channel.position.skipToLastInput()
  }
}

function entryOf({ answer, ...entry }: AnswerEntry) {
  const values = [answer, entry.check, entry.replace, entry.secret].filter((value) => value !== undefined)
  if (!hasWords(textOf(entry.question)) || values.length !== 1)
    throw new UsageError('An entry has some words of its question, and one of answer, check, replace and secret.')
  return { ...entry, answer: answer === undefined ? undefined : answerOf(answer) }
}

function answerOf(given: unknown): string | string[] {
  if (typeof given === 'boolean') return given ? 'yes' : 'no'
  return Array.isArray(given) ? given.map(textOf) : textOf(given)
}

/** `undefined` would otherwise be typed as a word. */
function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value)
  throw new UsageError(`Expected text, found ${value === null ? 'null' : typeof value}.`)
}

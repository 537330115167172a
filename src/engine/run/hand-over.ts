import { UsageError } from '../../terminal/errors.js'
import { looksLikePrompt } from '../../terminal/text/prompts.js'
import type { Terminal } from '../../terminal/types.js'
import { quote, suggest } from '../recipe/wording.js'
import { enterCall } from './call.js'
import type { Entrance, Plan } from './plan.js'
import type { Site } from './site.js'
import type { Context, Pause } from './state.js'

/** The terminal as a run left it, to tell at the resume what has happened since. */
export class HandOver {
  readonly #terminal: Terminal
  readonly #inputs: number
  readonly #end: number
  readonly #prompt: string
  readonly #wasAsking: boolean
  readonly #hadEnded: boolean

  constructor(
    readonly pause: Pause,
    terminal: Terminal,
  ) {
    const { wait } = terminal.readiness()
    this.#terminal = terminal
    this.#inputs = terminal.lastInput.count
    this.#end = terminal.transcript.end
    this.#prompt = terminal.prompt()
    this.#wasAsking = wait !== 'busy' || looksLikePrompt(this.#prompt) || !pause.question
    this.#hadEnded = terminal.exit !== undefined
  }

  get manual(): boolean {
    return this.pause.reason === 'manual_input' || this.#terminal.lastInput.count !== this.#inputs
  }

  get needsAnswer(): boolean {
    return this.pause.question?.into !== undefined && !this.manual
  }

  /** The program has left the prompt that the caller was shown. Drawing it again is not leaving it. */
  get movedOn(): boolean {
    const terminal = this.#terminal
    // The probe brings in output that is on its way.
    terminal.readiness()
    if (terminal.exit) return !this.#hadEnded
    if (this.manual) return true
    if (!this.#wasAsking || terminal.transcript.end === this.#end) return false
    if (terminal.prompt().trim() !== this.#prompt.trim()) return true
    const pieces = Array.from(terminal.transcript.pieces(this.#end), ([piece]) => piece)
    const wentBack = pieces.some((piece) => typeof piece !== 'string' && ['up', 'row', 'restore'].includes(piece.op))
    return !wentBack && pieces.some((piece) => typeof piece === 'string' && piece.includes('\n'))
  }

  assertAnswer(answer: string | undefined, jumps: boolean): void {
    const choices = this.pause.question?.choices
    const offer = choices ? ` Choices: ${choices.join(', ')}.` : ''
    if (answer === undefined) {
      if (jumps || !this.needsAnswer) return
      throw new UsageError(`The run needs an answer to: ${this.pause.message}${offer}`)
    }
    if (choices && !choices.includes(answer)) throw new UsageError(`${quote(answer)} is not a choice.${offer}`)
    if (/[\0-\x08\x0b-\x1f\x7f]/.test(answer)) {
      throw new UsageError('An answer cannot hold control characters. Press such keys by hand, then resume.')
    }
  }
}

/** Where the caller's `goto` leads. */
export function entranceFor(id: string, { entries }: Plan, { stack }: Context): Entrance {
  const entrance = entries.get(id)
  if (!entrance) throw new UsageError(`No step has the id ${quote(id)}.${suggest(id, entries.keys(), 'Ids')}`)
  const needsEntry = ({ role, step }: Site) =>
    role === 'loop' || role === 'handler' || (role === 'case' && step.forEach)
  const barrier = lineageOf(entrance.around).find((site) => needsEntry(site) && !stack.has(site))
  if (!barrier) return entrance
  const advice = barrier.role === 'loop' ? ` Go to "${barrier.ref.id}" to start it.` : ''
  throw new UsageError(`"${id}" is inside a ${barrier.role} that is not running.${advice}`)
}

/** Leaves what the step is not inside, and enters the calls that it is. */
export function approach({ around }: Entrance, context: Context): void {
  context.stack.unwindTo(around)
  for (const site of lineageOf(around)) if (site.callee && !context.stack.has(site)) enterCall(site, context)
}

/** From the outside in. */
function lineageOf(site: Site | undefined): Site[] {
  return site ? [...lineageOf(site.parent), site] : []
}

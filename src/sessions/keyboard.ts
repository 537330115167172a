import type { Run } from '../engine/run/types.js'
import { UsageError } from '../terminal/errors.js'
import { orAbort } from './abort.js'
import type { Session } from './session.js'
import type { Sessions } from './sessions.js'
import { TypedPassword } from './typed-password.js'

/** The person's keyboard on one terminal. While they have it, neither the caller nor a run types there. */
export class Keyboard {
  /** The run that taking the keyboard paused. */
  #paused: Run | undefined
  readonly #password: TypedPassword
  #taken = false

  constructor(
    readonly session: Session,
    readonly sessions: Sessions,
  ) {
    const isAtPassword = () => session.person.request !== undefined || session.question()?.kind === 'password'
    this.#password = new TypedPassword(isAtPassword, (password) => sessions.hide(password))
    session.person.on('change', () => {
      this.#taken &&= session.person.hasKeyboard
    })
    // Nobody can hand back the keyboard of a program that has ended, and its run would wait for that.
    session.terminal.on('exit', () => this.handBack({ resume: false }))
  }

  /** The person may also have it through another keyboard, such as an attached terminal's. */
  get isTakenHere(): boolean {
    return this.#taken
  }

  take(): void {
    const { person, run, terminal, hasProgram } = this.session
    if (terminal.exit) throw new UsageError('This terminal has ended.')
    if (person.hasKeyboard) return
    if (!hasProgram || (run?.status === 'yielded' && run.terminal !== terminal)) {
      throw new UsageError('This recipe is running other programs. Take the keyboard of one of those.')
    }
    person.setKeyboard(true)
    this.#taken = true
    person.tell(`The user took the keyboard${this.#where}.`)
    this.#paused = run?.status === 'running' ? run : undefined
    // Even a paused run is told, or its pause might clear itself while the person types.
    run?.pause('The user took the keyboard.')
  }

  /** Without `resume`, the run stays paused for the caller to look at. */
  handBack({ resume }: { resume: boolean }): void {
    const { person, run, terminal } = this.session
    if (!person.hasKeyboard) return
    this.#password.end()
    if (resume && run && run === this.#paused && run.reason === 'manual_input') this.#resume(run)
    person.setKeyboard(false)
    if (!terminal.exit) person.tell(`The user handed the keyboard${this.#where} back.`)
  }

  async type(text: string): Promise<void> {
    const { terminal } = this.session
    this.#noteTyping(text)
    // Pipes have no line discipline to turn Enter into a newline.
    await terminal.input({ kind: 'raw', text: terminal.tty ? text : text.replaceAll('\r', '\n'), byPerson: true })
  }

  /** Unlike keys, it is bracketed where the program wants that, and a line of any length arrives whole. */
  async paste(text: string): Promise<void> {
    this.#noteTyping(text.replace(/\r?\n/g, '\r'))
    await this.session.terminal.input({ kind: 'paste', text })
  }

  #noteTyping(text: string): void {
    const { person, run } = this.session
    if (!person.hasKeyboard) throw new UsageError('Take the keyboard first.')
    this.#password.note(text)
    // The person has answered the request at the keyboard, and not in the page's form.
    if (text.includes('\r')) person.request?.settle('answered')
    person.typedUnseen = true
    run?.noteManualInput()
  }

  get #where(): string {
    const { outer, label } = this.session
    return outer ? ` of ${label}` : ''
  }

  #resume(run: Run): void {
    const { session } = this
    const { front, runReader } = session.outer ?? session
    // A run with many programs reports one pause at a time. The caller may never have been told of this one.
    if (front !== session) run.resume()
    else if (runReader && !runReader.held) runReader.resume({})
  }
}

/** Call before typing for the caller. Its input was meant for a screen that the person may since have changed. */
export function refuseWhileTaken({ person, id }: Session, { advice }: Sessions): void {
  if (person.hasKeyboard) {
    throw new UsageError(
      `the user has the keyboard of ${id}, so nothing was typed. A call with ${advice.look(id)} waits until they hand it back.`,
    )
  }
  if (person.typedUnseen) {
    throw new UsageError(
      `the user has typed into ${id} since your last result, so nothing was typed. Look first, with ${advice.look(id)}.`,
    )
  }
}

/** Resolves when the person hands the keyboard back, the program ends or the time is up. */
export async function waitForKeyboard(session: Session, timeoutMs: number, signal?: AbortSignal): Promise<void> {
  const { person, terminal, reader } = session
  const taken = () => person.hasKeyboard && !terminal.exit
  if (!taken()) return
  let stopWaiting = () => {}
  const over = new Promise<void>((resolve) => {
    const timer = terminal.clock.setTimeout(resolve, timeoutMs)
    const stopListening = session.on('change', () => taken() || resolve())
    stopWaiting = () => {
      timer.cancel()
      stopListening()
    }
  })
  await orAbort(over, signal).finally(stopWaiting)
  if (taken()) reader.remark('The user still has the keyboard. Call again to wait for it.')
}

import type { WriteStream } from 'node:tty'
import { Keyboard } from '../../sessions/keyboard.js'
import { describeExit } from '../../sessions/notices.js'
import type { Session } from '../../sessions/session.js'
import type { Sessions } from '../../sessions/sessions.js'
import { UsageError } from '../../terminal/errors.js'
import type { Size } from '../../terminal/types.js'
import { type EscapeKey, escapeKeyNamed } from '../escape-key.js'
import { EXIT_CODES } from '../exit-codes.js'
import { CLEAR, drawOnTerminal, Mirror } from '../mirror.js'
import type { Connection } from './connection.js'
import type { HeldTerminal } from './held-terminal.js'
import type { Attach, FromPerson, Reply } from './protocol.js'

/** A person whose terminal is this far behind is sent nothing more, and gets the whole screen once it has caught up. */
const MOST_UNSENT_BYTES = 1024 * 1024

/** Kept from one attachment to the next, with the part of a password that has been typed. */
const keyboards = new WeakMap<Session, Keyboard>()

type End = 'handed_back' | 'exited' | 'lost_keyboard' | 'hung_up'

/** Shows the program on a person's terminal and gives them its keyboard, by the rules of the live page. */
export async function attach({ session: job, sessions }: HeldTerminal, request: Attach, connection: Connection) {
  const escapeKey = escapeKeyNamed(request.escape)
  const session = job?.shown
  if (!session || session.terminal.exit) {
    throw new UsageError(`The program has ended. ${sessions.advice.read(job?.id)} gives what is left of its output.`)
  }
  const { terminal, reader } = session
  const keyboard = takeKeyboard(session, sessions)
  const seesAll = request.handOver && reader.log.unreadBytes === 0
  const sizeBefore = terminal.size
  const view = new RemoteView(session, connection)
  view.resize(request.size)
  view.open(`dsh-expect: The keyboard is yours. ${escapeKey.name} leaves the program running.`, request.handOver)

  const end = await passKeys(keyboard, connection, view, escapeKey)
  const fields = { end, typed: session.person.typedUnseen }
  view.close()
  if (end !== 'lost_keyboard') {
    view.resize(sizeBefore)
    keyboard.handBack({ resume: end === 'handed_back' })
  }
  // Here the caller is the person, who need not be told what they saw and did.
  if (request.handOver && end !== 'hung_up') {
    reader.markSeen({ ...session.cursor(), output: seesAll && !view.skipped ? reader.log.end : undefined })
  }
  return { ...lastWords(end, session, sessions), fields }
}

/** The latest attachment gets the keyboard, so that one whose link has dropped locks nobody out. */
function takeKeyboard(session: Session, sessions: Sessions): Keyboard {
  const keyboard = keyboards.get(session) ?? new Keyboard(session, sessions)
  keyboards.set(session, keyboard)
  if (session.person.hasKeyboard) session.person.setKeyboard(false)
  keyboard.take()
  return keyboard
}

function passKeys(keyboard: Keyboard, connection: Connection, view: RemoteView, escapeKey: EscapeKey): Promise<End> {
  const { session } = keyboard
  return new Promise((resolve) => {
    let over = false
    const finish = (end: End) => {
      over = true
      stopWatching()
      resolve(end)
    }
    const stopWatching = session.on('change', () => {
      if (session.terminal.exit) finish('exited')
      else if (!session.person.hasKeyboard) finish('lost_keyboard')
    })
    function take(message: FromPerson | undefined): void {
      if (over) return
      if (!message) return finish('hung_up')
      if ('size' in message) view.resize(message.size)
      else {
        const escapeAt = message.keys.search(escapeKey.pattern)
        const keys = escapeAt === -1 ? message.keys : message.keys.slice(0, escapeAt)
        // Refused only when megabytes are already unread; a real terminal drops keys then too.
        if (keys) keyboard.type(keys).catch(() => view.write('\x07'))
        if (escapeAt !== -1) return finish('handed_back')
      }
      void connection.receive<FromPerson>().then(take)
    }
    void connection.receive<FromPerson>().then(take)
  })
}

function lastWords(end: End, { terminal: { exit }, id }: Session, { advice }: Sessions): Omit<Reply, 'fields'> {
  if (exit)
    return { text: `${id} ${describeExit(exit)}.`, exitCode: EXIT_CODES[exit.code === 0 ? 'completed' : 'failed'] }
  const lead = end === 'lost_keyboard' ? 'The keyboard was taken elsewhere. ' : ''
  const text = `${lead}${id} is still open. Come back with \`dsh-expect attach ${id}\`, or close it with ${advice.close(id)}.`
  return { text, exitCode: EXIT_CODES.completed }
}

/** A mirror on a terminal at the other end of a connection. */
class RemoteView {
  /** Some output was left out, because the person's terminal was too slow. */
  skipped = false
  readonly #display = { isTTY: true, rows: 0, columns: 0, write: (text: string) => this.write(text) }
  readonly #mirror: Mirror
  #behind = false

  constructor(
    private readonly session: Session,
    private readonly connection: Connection,
  ) {
    this.#mirror = new Mirror(session.terminal, this.#display as unknown as WriteStream)
    connection.socket.on('drain', () => {
      if (!this.#behind) return
      this.#behind = false
      this.write(CLEAR + this.#screen())
    })
  }

  /** With `afterResult`, the person has just read the output, so a plain prompt is all that needs repeating. */
  open(note: string, afterResult: boolean): void {
    const { terminal } = this.session
    if (terminal.fullScreen) this.write(this.#screen())
    this.#mirror.tell(note)
    if (terminal.fullScreen) return
    const isPlain = !terminal.cursorHidden && !this.session.question()?.options
    if (afterResult && isPlain) this.#mirror.repeatPrompt()
    else this.#mirror.draw(this.#screen())
  }

  resize(size: Size | undefined): void {
    const { terminal } = this.session
    if (!size || terminal.exit || !terminal.tty) return
    Object.assign(this.#display, { rows: size.rows, columns: size.cols })
    if (size.rows !== terminal.size.rows || size.cols !== terminal.size.cols) terminal.resize(size)
  }

  write(draw: string): void {
    this.#behind ||= this.connection.socket.writableLength > MOST_UNSENT_BYTES
    this.skipped ||= this.#behind
    if (!this.#behind) this.connection.send({ draw })
  }

  close(): void {
    this.#behind = false
    this.#mirror.close()
  }

  #screen(): string {
    return drawOnTerminal(this.session.terminal, this.session.markers)
  }
}

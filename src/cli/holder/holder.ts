import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import { PageServer } from '../../mcp/page-server.js'
import { messageOf, UsageError } from '../../terminal/errors.js'
import { withSocketAddress } from '../../terminal/platform/index.js'
import { screenshotOf } from '../../tools/screenshot.js'
import { EXIT_CODES } from '../exit-codes.js'
import { attach } from './attach.js'
import { claimName } from './claim.js'
import { Connection } from './connection.js'
import { HeldTerminal } from './held-terminal.js'
import type { Birth, Receipt, Refusal, Reply, Request, ToolCall } from './protocol.js'
import { type HolderRecord, Registry } from './registry.js'

const TOUCH_MS = 3_600_000
const LAST_REPLY_MS = 5000

const DONE: Reply = { text: '', fields: {}, exitCode: EXIT_CODES.completed }

/** The process that keeps one terminal between commands, and serves them on its socket. */
export class Holder {
  readonly #registry = new Registry()
  readonly #server = createServer((socket) => void this.#serve(socket))
  readonly #pages = new PageServer()
  readonly #connections = new Set<Connection>()
  readonly #birth: Birth
  readonly #held: HeldTerminal
  #record: HolderRecord
  /** The command that started this holder may yet ask for a program. */
  #awaited = true
  #leaving = false

  constructor(birth: Birth) {
    const id = randomUUID().slice(-12)
    this.#birth = birth
    this.#held = new HeldTerminal(() => this.#record.name, this.#registry.folderOf(id), this.#pages.page)
    const { version } = birth
    const mark = this.#held.sessions.leftovers.mark()
    this.#record = {
      id,
      name: '',
      version,
      cwd: process.cwd(),
      mark,
      keys: { client: randomUUID(), holder: randomUUID() },
    }
    this.#held.sessions.on('open', (session) => {
      const { pid } = session.terminal
      if (pid === undefined) return
      this.#registry.noteProgram(id, pid, true)
      session.on('dispose', () => this.#registry.noteProgram(id, pid, false))
    })
    this.#held.on('expired', () => this.#review())
  }

  /** Listens before it registers, since a record with no listener is taken for a dead holder's. */
  async open(): Promise<HolderRecord> {
    const registry = this.#registry
    const { id } = this.#record
    registry.prepare(id)
    try {
      const listening = withSocketAddress(registry.folderOf(id), (address) => this.#server.listen(address))
      await once(listening, 'listening')
      this.#record = await claimName(registry, this.#birth, this.#record)
    } catch (error) {
      this.#leave()
      throw error
    }
    setInterval(() => registry.touch(this.#record), TOUCH_MS).unref()
    return this.#record
  }

  /** Call when the command that started this holder has let go of it. */
  release(): void {
    this.#awaited = false
    this.#review()
  }

  /** Ends the program, and then this process. */
  async close(): Promise<Reply> {
    const reply = await this.#held.close()
    this.#leave()
    return reply
  }

  async #serve(socket: Socket): Promise<void> {
    const connection = new Connection(socket)
    const { keys } = this.#record
    if ((await connection.receive<{ key: string }>())?.key !== keys.client) return void socket.destroy()
    this.#connections.add(connection)
    connection.send({ key: keys.holder })
    try {
      const request = await connection.receive<Request>()
      if (request?.type === 'call') await this.#call(request, connection)
      else if (request) connection.send(await this.#answer(request, connection))
    } catch (error) {
      connection.send(refusalOf(error))
    }
    // The command waits for the end of the connection, so the next one finds the name free.
    this.#connections.delete(connection)
    this.#review(connection.end())
  }

  async #call(request: ToolCall, connection: Connection): Promise<void> {
    const gone = new AbortController()
    if (request.starts) this.#awaited = false
    void connection.closed.then(() => gone.abort())
    const { reply, markSeen } = await this.#held.call(request, gone.signal)
    connection.send(reply)
    if ((await connection.receive<Receipt>())?.delivered) markSeen()
  }

  async #answer(request: Exclude<Request, ToolCall>, connection: Connection): Promise<Reply> {
    switch (request.type) {
      case 'describe':
        return this.#held.describe()
      case 'close':
        return this.close()
      case 'release':
        this.#held.checkDone()
        this.#leave()
        return DONE
      case 'link':
        return this.#held.done ? DONE : { ...DONE, text: await this.#pages.link() }
      case 'attach':
        return attach(this.#held, request, connection)
      case 'screenshot': {
        const picture = await screenshotOf(this.#held.sessions.find(this.#record.name), request.format)
        return { ...DONE, fields: { base64: picture.toString('base64') } }
      }
      default:
        throw new UsageError('This holder does not know that request.')
    }
  }

  /** Leaves if there is nothing left to hold. The process ends once the last reply has gone out. */
  #review(sent?: Promise<void>): void {
    const held = this.#held
    const isSpent = held.session ? held.done && this.#birth.name === undefined : !this.#awaited && !held.starting
    if (isSpent) this.#leave()
    if (this.#leaving) void Promise.resolve(sent).then(() => this.#connections.size === 0 && process.exit(0))
  }

  /** Daemons that the program has left behind go on, as they would after any command of a shell. */
  #leave(): void {
    if (this.#leaving) return
    this.#leaving = true
    this.#registry.remove(this.#record)
    this.#server.close()
    this.#pages.close()
    // A command that has been stopped, or whose reader is stuck, never hangs up.
    setTimeout(() => process.exit(0), LAST_REPLY_MS)
  }
}

function refusalOf(error: unknown): Refusal {
  return { error: messageOf(error), usage: error instanceof UsageError }
}

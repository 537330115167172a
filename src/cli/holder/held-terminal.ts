import { parse } from 'node:path'
import type { LivePage } from '../../page/live-page.js'
import { commandLineOf } from '../../sessions/describe-request.js'
import type { ToolName } from '../../sessions/host.js'
import type { Session } from '../../sessions/session.js'
import { Emitter } from '../../terminal/emitter.js'
import { UsageError } from '../../terminal/errors.js'
import { Secrets } from '../../terminal/secrets.js'
import { type Call, createToolbox, type ServedTool, type Sessions } from '../../tools/index.js'
import { type CommandResult, renderCommand } from '../../tools/results/command.js'
import { EXIT_CODES } from '../exit-codes.js'
import { commandAdvice } from './advice.js'
import { exitCodeOf, type Outcome } from './outcome.js'
import type { Reply, ToolCall } from './protocol.js'

/** The shell tools of agents cut what is longer. */
const MAX_RESULT_BYTES = 28_000

/** Less than the minute after which such tools may give up on a command. */
const WAIT_FOR_PERSON_MS = 50_000

/** The tools, for a caller that has one terminal and knows it by name. It emits `expired` once that has been freed. */
export class HeldTerminal extends Emitter<{ expired: () => void }> {
  readonly sessions: Sessions
  readonly #tools: readonly ServedTool[]
  readonly #name: () => string
  /** The variables that commands have named as secrets. */
  readonly #secretNames: string[] = []
  readonly #secrets = new Map<string, string>()
  #workspace = process.cwd()
  #starting = false
  #endDelivered = false

  constructor(name: () => string, spillDir: string, page: LivePage) {
    super()
    const settings = { secrets: this.#secretNames, spillDir, maxResultBytes: MAX_RESULT_BYTES }
    const toolbox = createToolbox(settings, { advice: commandAdvice(name) })
    const wayToPage = 'They get the link to the page by running `dsh-expect open` in a terminal of their own.'
    this.#name = name
    this.#tools = toolbox.tools
    this.sessions = toolbox.openSessions({
      workspace: () => this.#workspace,
      resolveSecret: async (variable) => this.#secrets.get(variable),
      invite: async () => (page.watched ? 'invited' : { advice: `The user is not on the live page. ${wayToPage}` }),
      wayToPage,
      waitForPersonMs: WAIT_FOR_PERSON_MS,
    })
    this.sessions.on('open', (session) => {
      if (session.outer) return
      session.identify(name())
      // A holder outlives its program. It leaves the folder, or that could not be unmounted, or removed on Windows.
      session.terminal.on('exit', () => process.chdir(parse(spillDir).root))
      session.on('dispose', () => this.emit('expired'))
    })
    page.show(this.sessions)
  }

  /** Undefined before the program has started, and once it has been freed. */
  get session(): Session | undefined {
    return this.sessions.all()[0]
  }

  get starting(): boolean {
    return this.#starting
  }

  /** The program has ended, and the caller has had all of its output and the news of its end. */
  get done(): boolean {
    return this.#endDelivered
  }

  checkDone(): void {
    if (this.done) return
    const { advice } = this.sessions
    const name = this.#name()
    const state = this.session?.terminal.exit
      ? `Its program has ended, and has not been read. Read it with ${advice.read(name)}`
      : 'Its program is still alive. Choose another name'
    throw new UsageError(`There is a terminal called ${name}. ${state}, or close it with ${advice.close(name)}.`)
  }

  /** Nothing counts as read until `markSeen`. `gone` aborts when the command has been killed. */
  async call(request: ToolCall, gone: AbortSignal): Promise<{ reply: Reply; markSeen(): void }> {
    const { tool, argv, patient, handsOver, starts = false } = request
    this.#workspace = request.cwd ?? this.#workspace
    this.#learnSecrets(request.secrets ?? {})
    const args = { ...request.args, ...(argv && { cmd: commandLineOf(argv, new Secrets(this.#secrets.values())) }) }
    const unseen: (() => void)[] = []
    // A stopped call would end or hold its recipe, which has to go on as it does after a time-out.
    const signal = tool === 'run_recipe' ? undefined : gone
    const deferSeen = (markSeen: () => void) => unseen.push(markSeen)
    const call = { argv, signal, deferSeen, patient, handsOver }
    const tooLate = request.types === true && this.session?.terminal.exit !== undefined
    this.#starting ||= starts
    try {
      const { text, fields } = await this.#execute(tool, starts ? args : { ...args, job_id: this.#name() }, call)
      const outcome: Outcome = fields
      const exitCode = tooLate ? EXIT_CODES.failed : exitCodeOf(outcome)
      const markSeen = () => {
        for (const each of unseen) each()
        const isLast = outcome.status !== undefined && outcome.job_id === undefined
        this.#endDelivered ||= isLast && !this.session?.runReader?.status && !this.session?.reader.log.unreadBytes
      }
      return { reply: { text, fields, exitCode }, markSeen }
    } finally {
      if (starts) this.#starting = false
    }
  }

  /** Its line in a list, which is empty once it is done. */
  async describe(): Promise<Reply> {
    const listed = this.session && !this.done && (await this.#execute('manage_session', { action: 'list' }))
    return { text: '', fields: {}, ...listed, exitCode: EXIT_CODES.completed }
  }

  async close(): Promise<Reply> {
    const closed = this.session && (await this.#execute('manage_session', { action: 'close', job_id: this.#name() }))
    await this.sessions.closeTerminals()
    return { text: '', fields: {}, ...closed, exitCode: EXIT_CODES.completed }
  }

  async #execute(name: ToolName, args: object, call: Partial<Call> = {}): Promise<Omit<Reply, 'exitCode'>> {
    const tool = this.#tools.find((each) => each.name === name) as ServedTool
    const result = await tool.execute(args, { ...call, sessions: this.sessions })
    const text = call.handsOver
      ? renderCommand(result as CommandResult, this.sessions.advice, true)
      : tool.render(result)
    return { text, fields: { ...result } }
  }

  #learnSecrets(secrets: Record<string, string>): void {
    for (const [variable, value] of Object.entries(secrets)) {
      if (!this.#secrets.has(variable)) this.#secretNames.push(variable)
      this.#secrets.set(variable, value)
      this.sessions.hide(value)
    }
  }
}

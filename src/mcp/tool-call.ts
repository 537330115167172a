import { randomUUID } from 'node:crypto'
import {
  type CallToolResult,
  type ElicitResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server'
import type { Call } from '../tools/index.js'
import { type Progress, reportProgress } from './progress.js'

/** Our name for the only input that we ask a client for. */
const INPUT = 'page'

/**
 * One run of a tool, which may span several requests. From revision 2026-07-28 on, a server asks the person by ending
 * the request with `input_required`, and the client repeats it with their reply. The tool must not run again then: it
 * may have started a program, or typed. So it keeps running, and the repeated request takes it up by its `id`.
 */
export class ToolCall {
  readonly id = randomUUID()
  readonly #abort = new AbortController()
  readonly #run: (call: Omit<Call, 'sessions'>) => Promise<CallToolResult>
  #result: Promise<CallToolResult> | undefined
  /** The request that is open now. There is none while the client asks the person. */
  #request: { progress: Progress | undefined; end(result: InputRequiredResult): void } | undefined
  #onReply: ((action: ElicitResult['action']) => void) | undefined
  /** Output counts as read only once a request takes it, since the client may never come back. */
  readonly #marksOnReturn: (() => void)[] = []

  constructor(run: (call: Omit<Call, 'sessions'>) => Promise<CallToolResult>) {
    this.#run = run
  }

  /** Answers the first request, or one that the client has repeated. */
  async serve({ mcpReq }: ServerContext): Promise<CallToolResult | InputRequiredResult> {
    const { signal, _meta, notify, inputResponses } = mcpReq
    const cancel = () => this.#abort.abort(signal.reason)
    if (signal.aborted) cancel()
    signal.addEventListener('abort', cancel)
    const progress = reportProgress(_meta?.progressToken, notify)
    const needsInput = new Promise<InputRequiredResult>((end) => {
      this.#request = { progress, end }
    })
    const reply = inputResponse(inputResponses, INPUT)
    this.#onReply?.(reply.kind === 'elicit' ? reply.action : 'cancel')
    for (const markSeen of this.#marksOnReturn.splice(0)) markSeen()
    this.#result ??= this.#start()
    try {
      return await Promise.race([needsInput, this.#result])
    } finally {
      this.#request = undefined
      signal.removeEventListener('abort', cancel)
      progress?.stop()
    }
  }

  /** Has the client offer a link to the person. It counts as cancelled if the tool ends before they reply. */
  async offerLink(url: string, message: string): Promise<ElicitResult['action']> {
    const request = this.#request
    if (!request) return 'cancel'
    this.#request = undefined
    // The revision has dropped `elicitationId`, but Codex refuses a link without one.
    const params = { url, message, elicitationId: randomUUID() }
    const inputRequests = { [INPUT]: inputRequired.elicitUrl(params) }
    request.end(inputRequired({ inputRequests, requestState: this.id }))
    return new Promise((resolve) => {
      this.#onReply = resolve
    })
  }

  async close(): Promise<void> {
    this.#abort.abort()
    await this.#result
  }

  #start(): Promise<CallToolResult> {
    return this.#run({
      signal: this.#abort.signal,
      progress: (message) => this.#request?.progress?.report(message),
      deferSeen: (markSeen) => (this.#request ? markSeen() : void this.#marksOnReturn.push(markSeen)),
    }).finally(() => this.#onReply?.('cancel'))
  }
}

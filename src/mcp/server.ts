import { AsyncLocalStorage } from 'node:async_hooks'
import {
  type CallToolRequest,
  type CallToolResult,
  isInputRequiredResult,
  type Tool as ListedTool,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type Transport,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../terminal/errors.js'
import { type Call, createToolbox, type ServedTool, type Sessions } from '../tools/index.js'
import { type ClientHabits, clientOf, habitsOf } from './clients.js'
import { invite, type OfferLink, offerByRequest, WAY_TO_PAGE } from './invite.js'
import { PageServer } from './page-server.js'
import { offerSkill } from './skill.js'
import { ToolCall } from './tool-call.js'

export interface ServerOptions {
  /** The names that the client may use as secrets. */
  secrets: readonly string[]
  workspace: string
}

/** Less than the minute after which clients give up on a call. */
const WAIT_FOR_PERSON_MS = 50_000

/** Serves the tools on one connection. Resolves when it has closed and every terminal that it opened is gone. */
export async function serveTools({ secrets, workspace }: ServerOptions, transport: Transport): Promise<void> {
  const { tools, instructions } = createToolbox()
  const pages = new PageServer()
  const calls = new Map<string, ToolCall>()
  /** How the call that is running can offer a link, if its client can show one. */
  const offerOfCall = new AsyncLocalStorage<OfferLink | undefined>()
  let sessions: Sessions | undefined
  let clientName: string | undefined

  // Not before the first call, since the size of a page depends on who the client is.
  function openSessions(): Sessions {
    const { textOnly: _, ...limits } = habitsOf(clientName)
    const toolbox = createToolbox({ secrets, ...limits })
    const opened = toolbox.openSessions({
      workspace: () => workspace,
      invite: (invitation) => invite(pages, invitation, offerOfCall.getStore()),
      wayToPage: WAY_TO_PAGE,
      waitForPersonMs: WAIT_FOR_PERSON_MS,
    })
    pages.page.show(opened)
    return opened
  }

  function newCall({ name, arguments: args = {} }: CallToolRequest['params']): ToolCall {
    const tool = tools.find((each) => each.name === name)
    if (!tool) throw invalid(`Unknown tool "${name}". The tools are ${tools.map((each) => each.name).join(', ')}.`)
    sessions ??= openSessions()
    const own = sessions
    return new ToolCall((call) => callTool(tool, args, { ...call, sessions: own }, habitsOf(clientName)))
  }

  /** The `modern` era began with revision 2026-07-28. */
  function createServer({ era }: { era: 'legacy' | 'modern' }): Server {
    // The SDK's higher-level server would check the arguments, and our own errors say more.
    const server = new Server(
      { name: manifest.name, version: manifest.version },
      { capabilities: { tools: {} }, instructions },
    )
    const noteClient = (request?: ServerContext) => {
      clientName ??= clientOf(server, request).name
    }
    server.oninitialized = noteClient
    offerSkill(server)
    server.setRequestHandler('tools/list', (_, request) => {
      noteClient(request)
      return { tools: tools.map((tool) => listingOf(tool, habitsOf(clientName))) }
    })
    server.setRequestHandler('tools/call', async ({ params }, request) => {
      noteClient(request)
      const resumed = request.mcpReq.requestState<string>()
      const call = resumed ? calls.get(resumed) : newCall(params)
      if (!call) throw invalid('The call that this request repeats is over.')
      calls.set(call.id, call)
      const offer: OfferLink =
        era === 'legacy' ? offerByRequest(server) : (url, { message }) => call.offerLink(url, message)
      const { opensLinks } = clientOf(server, request)
      const result = await offerOfCall.run(opensLinks ? offer : undefined, () => call.serve(request))
      if (!isInputRequiredResult(result)) calls.delete(call.id)
      return result
    })
    return server
  }

  pages.offerLink(() => ({ workspace, client: clientName }))
  serveStdio(createServer, { transport })
  await untilClosed(transport)
  pages.close()
  await Promise.all([...Array.from(calls.values(), (call) => call.close()), sessions?.closeAll()])
  // A call that was under way may have opened one more.
  await sessions?.closeAll()
}

const invalid = (message: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, message)

/** The SDK takes the transport's only `onclose` for itself, and does not pass it on. */
function untilClosed(transport: Transport): Promise<void> {
  const { onclose } = transport
  return new Promise((resolve) => {
    transport.onclose = () => {
      onclose?.()
      resolve()
    }
  })
}

function listingOf(tool: ServedTool, { textOnly }: ClientHabits): ListedTool {
  const { name, description, inputSchema, outputSchema, annotations } = tool
  const listing = { name, title: annotations.title, description, inputSchema, annotations }
  // A tool with an output schema must give structured results.
  return (textOnly ? listing : { ...listing, outputSchema }) as ListedTool
}

/** A failure is a result, not a protocol error, so that the model reads it and can correct itself. */
async function callTool(
  tool: ServedTool,
  args: unknown,
  call: Call,
  { textOnly }: ClientHabits,
): Promise<CallToolResult> {
  try {
    const images: CallToolResult['content'] = []
    const showImage = (png: Buffer) =>
      images.push({ type: 'image', mimeType: 'image/png', data: png.toString('base64') }) > 0
    const result = await tool.execute(args, { ...call, showImage })
    return {
      content: [{ type: 'text', text: tool.render(result) }, ...images],
      ...(!textOnly && { structuredContent: { ...result } }),
    }
  } catch (error) {
    return { content: [{ type: 'text', text: messageOf(error) }], isError: true }
  }
}

import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  type Tool as ListedTool,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js'
import manifest from '../../package.json' with { type: 'json' }
import { messageOf } from '../terminal/errors.js'
import { type Call, createToolbox, type ServedTool, type Sessions } from '../tools/index.js'
import { type ClientHabits, habitsOf } from './clients.js'
import { invite, WAY_TO_PAGE } from './invite.js'
import { PageServer } from './page-server.js'
import { reportProgress } from './progress.js'
import { offerSkill } from './skill.js'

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
  let sessions: Sessions | undefined
  const calls = new Set<Promise<CallToolResult>>()
  // The SDK's higher-level server takes only Zod schemas, and the tools are defined in JSON Schema.
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {} }, instructions },
  )
  offerSkill(server)
  const habits = () => habitsOf(server.getClientVersion()?.name)

  // Not before the first call, since the size of a page depends on who the client is.
  function openSessions(): Sessions {
    const { maxResultBytes } = habits()
    const toolbox = createToolbox({ secrets, ...(maxResultBytes && { maxResultBytes }) })
    const opened = toolbox.openSessions({
      workspace: () => workspace,
      invite: (invitation) => invite(server, pages, invitation),
      wayToPage: WAY_TO_PAGE,
      waitForPersonMs: WAIT_FOR_PERSON_MS,
    })
    pages.page.show(opened)
    return opened
  }

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map((tool) => listingOf(tool, habits())) }))
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const tool = tools.find(({ name }) => name === params.name)
    if (!tool) {
      const names = tools.map(({ name }) => name).join(', ')
      throw new McpError(ErrorCode.InvalidParams, `Unknown tool "${params.name}". The tools are ${names}.`)
    }
    const progress = reportProgress(params._meta?.progressToken, sendNotification)
    sessions ??= openSessions()
    const call = callTool(tool, params.arguments ?? {}, { sessions, signal, progress: progress?.report }, habits())
    calls.add(call)
    return call.finally(() => {
      calls.delete(call)
      progress?.stop()
    })
  })

  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve
  })
  pages.offerLink(() => ({ workspace, client: server.getClientVersion()?.name }))
  await server.connect(transport)
  await closed
  pages.close()
  await Promise.all([sessions?.closeAll(), ...calls])
  // A call that was under way may have opened one more.
  await sessions?.closeAll()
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

import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server'

/** What a client does to a result on its way to the model. MCP gives a client no way to say, so we go by its name. */
export interface ClientHabits {
  /** Given `structuredContent`, it drops the text, and with it the advice and the trimming. */
  textOnly?: true
  /** It cuts a longer result, whose output we would already have marked as read. */
  maxResultBytes?: number
  maxResultLines?: number
}

const KNOWN_CLIENTS: readonly (readonly [name: RegExp, habits: ClientHabits])[] = [
  [/^claude-code/, { textOnly: true, maxResultBytes: 28_000 }],
  [/^codex/, { textOnly: true, maxResultBytes: 11_000 }],
  [/^gemini-cli/, { maxResultBytes: 36_000 }],
  [/^opencode/, { textOnly: true, maxResultLines: 2000 }],
  [/^(Visual Studio Code|Code - OSS|VSCodium)/, { textOnly: true }],
]

export function habitsOf(clientName = ''): ClientHabits {
  return KNOWN_CLIENTS.find(([name]) => name.test(clientName))?.[1] ?? {}
}

interface Envelope {
  [CLIENT_INFO_META_KEY]?: Implementation
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities
}

/** From revision 2026-07-28 on, a client describes itself in each request. Before, it did so once, in the handshake. */
export function clientOf(server: Server, request?: ServerContext): { name: string | undefined; opensLinks: boolean } {
  const envelope: Envelope = request?.mcpReq.envelope ?? {}
  const capabilities = server.getClientCapabilities() ?? envelope[CLIENT_CAPABILITIES_META_KEY]
  return {
    name: (server.getClientVersion() ?? envelope[CLIENT_INFO_META_KEY])?.name,
    opensLinks: capabilities?.elicitation?.url !== undefined,
  }
}

/** What a client does to a result on its way to the model. MCP gives a client no way to say, so we go by its name. */
export interface ClientHabits {
  /** Given `structuredContent`, it drops the text, and with it the advice and the trimming. */
  textOnly?: true
  /** It cuts a longer result, whose output we would already have marked as read. */
  maxResultBytes?: number
}

const KNOWN_CLIENTS: readonly (readonly [name: RegExp, habits: ClientHabits])[] = [
  [/^claude-code/, { textOnly: true, maxResultBytes: 28_000 }],
  [/^codex/, { textOnly: true, maxResultBytes: 11_000 }],
  [/^gemini-cli/, { maxResultBytes: 36_000 }],
]

export function habitsOf(clientName = ''): ClientHabits {
  return KNOWN_CLIENTS.find(([name]) => name.test(clientName))?.[1] ?? {}
}

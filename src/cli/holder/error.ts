/** A holder cannot be started or reached. The message is complete and fit to show. */
export class HolderError extends Error {
  override name = 'HolderError'
}

export const TRY_MCP = 'If a sandbox is the cause, use the same tools over MCP: see dsh-expect mcp --help.'

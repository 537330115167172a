import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { type ServerOptions, serveTools } from './server.js'

/** Serves until the client goes or the process is told to stop. */
export async function serveOnStdio(options: ServerOptions): Promise<void> {
  const transport = new StdioServerTransport()
  // The SDK's transport notices none of these by itself.
  const hangUp = () => void transport.close()
  process.stdin.on('end', hangUp).on('error', hangUp)
  process.stdout.on('error', hangUp)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, hangUp)

  await serveTools(options, transport)
  process.stdin.destroy()
}

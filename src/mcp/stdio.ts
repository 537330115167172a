import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { type ServerOptions, serveTools } from './server.js'

/** Serves until the client goes or the process is told to stop. */
export async function serveOnStdio(options: ServerOptions): Promise<void> {
  const transport = new StdioServerTransport()
  // The SDK's transport closes by itself only when the input ends or the output breaks.
  const hangUp = () => void transport.close()
  process.stdin.on('error', hangUp)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, hangUp)

  await serveTools(options, transport)
  process.stdin.destroy()
}

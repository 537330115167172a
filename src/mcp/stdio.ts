import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { createToolbox } from '../tools/index.js'
import { serveTools } from './server.js'

/** Serves until the client goes or the process is told to stop. `secrets` are the names that the client may use. */
export async function serveOnStdio(secrets: readonly string[]): Promise<void> {
  const transport = new StdioServerTransport()
  // The SDK's transport notices none of these by itself.
  const hangUp = () => void transport.close()
  process.stdin.on('end', hangUp).on('error', hangUp)
  process.stdout.on('error', hangUp)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, hangUp)

  await serveTools(createToolbox({ secrets }), transport)
  process.stdin.destroy()
}

import { randomUUID } from 'node:crypto'
import { createServer, type Socket } from 'node:net'
import { EDITOR_MARK } from '../../editor/protocol.js'
import type { Transport } from '../../transport.js'
import type { Command } from '../command.js'

/**
 * A Windows console does not pass unknown escapes on, so the editor's stand-in talks through a named pipe. Its messages
 * join the console's output here, and the rest of the terminal sees no difference.
 */
export function withEditorPipe(command: Command, open: (command: Command) => Transport): Transport {
  if (!command.env.DSH_EXPECT_EDITOR_NODE) return open(command)
  const name = `\\\\.\\pipe\\dsh-expect-editor-${randomUUID()}`
  const transport = open({ ...command, env: { ...command.env, DSH_EXPECT_EDITOR_PIPE: name } })
  const [listen, write] = [transport.listen.bind(transport), transport.write.bind(transport)]
  let standIn: Socket | undefined

  transport.listen = (listener) => {
    const server = createServer((socket) => {
      standIn = socket.unref().on('error', () => {})
      let heard = ''
      socket.setEncoding('latin1').on('data', (text: string) => {
        heard += text
        // Only whole messages, so that the console's output never lands inside one.
        if (!text.endsWith('\x07')) return
        if (server.listening) listener.data(Buffer.from(heard, 'latin1'))
        heard = ''
      })
    })
    // Without the pipe, the stand-in fails and says why.
    server
      .on('error', () => {})
      .listen(name)
      .unref()
    listen({
      data: (bytes) => listener.data(bytes),
      exit(exit) {
        server.close()
        listener.exit(exit)
      },
    })
  }
  transport.write = (text) => (text.startsWith(EDITOR_MARK) ? void standIn?.write(text) : write(text))
  return transport
}

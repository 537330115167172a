import { EXIT_CODES } from '../exit-codes.js'
import type { Receipt, Refusal, Reply, ToolCall } from '../holder/protocol.js'
import { checkReply, type Reached, reach } from './holders.js'

export interface Printing {
  json?: boolean | undefined
}

/** Makes a tool call in the holder called `name`, and prints the result. */
export async function callHolder(name: string, call: ToolCall, printing: Printing): Promise<Reply> {
  const reached = await reach(name)
  reached.connection.send(call)
  return deliverReply(reached, printing)
}

/** Prints the reply to the call that was sent. Only once it is out does the holder count it as read. */
export async function deliverReply(reached: Reached, { json }: Printing): Promise<Reply> {
  const { connection, record } = reached
  process.once('SIGINT', () => {
    console.error(`\ndsh-expect: ${record.name} is still open. End it with \`dsh-expect close ${record.name}\`.`)
    process.kill(process.pid, 'SIGINT')
  })
  try {
    const reply = await checkReply(reached, await connection.receive<Reply | Refusal>())
    if (!(await print(json ? JSON.stringify(reply.fields) : reply.text)))
      return { ...reply, exitCode: EXIT_CODES.failed }
    connection.send({ delivered: true } satisfies Receipt)
    await connection.closed
    return reply
  } finally {
    process.removeAllListeners('SIGINT')
    await connection.end()
  }
}

function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text.replace(/\n?$/, '\n'), (error) => resolve(!error)))
}

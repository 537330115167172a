import type { Attach, Drawing, Refusal, Reply } from '../holder/protocol.js'
import { RESET_DISPLAY, sizeOf } from '../mirror.js'
import { checkReply, reach } from './holders.js'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

export const atTerminal = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true

/** Connects this terminal to a holder's program, until the holder says that it is over. */
export async function attachTo(name: string, options: Pick<Attach, 'escape' | 'handOver'>): Promise<Reply> {
  const { stdin, stdout } = process
  const reached = await reach(name)
  const { connection } = reached
  const onKeys = (keys: string) => connection.send({ keys })
  const onResize = () => connection.send({ size: sizeOf(stdout) })
  let signal: NodeJS.Signals | undefined
  const hangUp = () => void connection.socket.destroy()
  const onSignal = (received: NodeJS.Signals) => {
    signal = received
    hangUp()
  }

  // Raw mode comes first, so that no key typed in reply to the note is echoed or edited by the person's terminal.
  stdin.setEncoding('utf8').on('data', onKeys).on('end', hangUp).on('error', hangUp).resume().setRawMode(true)
  stdout.on('resize', onResize)
  for (const each of SIGNALS) process.on(each, onSignal)
  connection.send({ type: 'attach', size: sizeOf(stdout), ...options } satisfies Attach)
  let message = await connection.receive<Drawing | Reply | Refusal>()
  for (; message && 'draw' in message; message = await connection.receive()) stdout.write(message.draw)

  // Otherwise the holder has put the modes back.
  if (!message) stdout.write(RESET_DISPLAY)
  stdin.off('data', onKeys).pause().setRawMode(false)
  stdout.off('resize', onResize)
  for (const each of SIGNALS) process.off(each, onSignal)
  await connection.end()
  if (signal) process.kill(process.pid, signal)
  return checkReply(reached, message)
}

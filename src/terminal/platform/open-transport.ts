import { SpawnError } from '../errors.js'
import type { Transport } from '../transport.js'
import type { Launch } from '../types.js'
import type { Command } from './command.js'
import { newTerminalMark, spawnMarked } from './marks.js'
import { PipeTransport } from './pipe-transport.js'
import { requireNode } from './runtime.js'
import { LINUX, WINDOWS } from './system.js'
import { withGpgTty } from './unix/gpg-tty.js'
import { PtyTransport } from './unix/pty-transport.js'
import { consoleTransport } from './windows/console-transport.js'
import { withEditorPipe } from './windows/editor-pipe.js'

// Linux refuses a longer argument, and only the forked child would hear of it.
const LONGEST_ARGUMENT_BYTES = 128 * 1024 - 1

export function openTransport(given: Command, { tty, size }: Launch): Transport {
  requireNode()
  const command = { ...given, env: { ...given.env, ...newTerminalMark() } }
  const texts = [...command.args, ...Object.values(command.env)]
  if (LINUX && texts.some((text) => Buffer.byteLength(text) > LONGEST_ARGUMENT_BYTES)) {
    throw new SpawnError(`cannot start: an argument or variable is longer than ${LONGEST_ARGUMENT_BYTES} bytes`)
  }
  return spawnMarked(command.env, () => {
    if (!tty) return new PipeTransport(command)
    return WINDOWS
      ? withEditorPipe(command, (piped) => consoleTransport(piped, size))
      : new PtyTransport(withGpgTty(command), size)
  })
}

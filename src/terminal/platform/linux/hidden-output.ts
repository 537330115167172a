import { descendantsOf } from '../processes.js'
import { socketsOf } from '../sockets.js'
import { descriptorOf, readProcText, statOf } from './proc.js'

/**
 * Whether a process that reads the terminal draws where nobody sees it, as an editor does in `git commit | tail`.
 * A relay such as ssh or sudo reads it all the time, whatever its job does, and so does not count.
 */
export function drawsUnseen(reader: number, root: number, isTerminal: (pid: number, fd: number) => boolean): boolean {
  if (isTerminal(reader, 1)) return false
  const last = endOfPipeline(reader, descendantsOf(root))
  if (isTerminal(last, 1) && !/^wchar: 0$/m.test(readProcText(`${last}/io`))) return false
  const own = descendantsOf(reader)
  const name = statOf(reader)?.name
  return own.every((pid) => statOf(pid)?.name === name) && !socketsOf(own).some(({ kind }) => kind === 'tcp')
}

function endOfPipeline(first: number, others: readonly number[]): number {
  const output = descriptorOf(first, 1)
  const next = output.startsWith('pipe:') ? others.find((pid) => descriptorOf(pid, 0) === output) : undefined
  return next === undefined
    ? first
    : endOfPipeline(
        next,
        others.filter((pid) => pid !== next),
      )
}

import { closeSync, readSync, writeSync } from 'node:fs'
import { attempt } from '../attempt.js'
import { CAN_SEE_ACTIVITY } from '../linux/activity.js'
import { keysSendSignals } from './libc.js'
import { openPty } from './native-pty.js'

const SIGNALS: Record<string, NodeJS.Signals> = { '\x03': 'SIGINT', '\x1a': 'SIGTSTP', '\x1c': 'SIGQUIT' }

let kernelPassesThemOn: boolean | undefined

/** The signal that a key stands for on this terminal, where the kernel would not send it. Older gVisor does not. */
export function unsentSignalOf(key: string, slave: number): NodeJS.Signals | undefined {
  const signal = key.length === 1 ? SIGNALS[key] : undefined
  if (!signal || CAN_SEE_ACTIVITY) return undefined
  kernelPassesThemOn ??= attempt(tryInterrupt)
  return kernelPassesThemOn && keysSendSignals(slave) ? signal : undefined
}

/** Types Ctrl+C on a spare terminal, and says whether it comes out as text. */
function tryInterrupt(): boolean {
  const { master, slave } = openPty()
  try {
    writeSync(master, '\x03\n')
    const first = Buffer.alloc(1)
    return attempt(() => readSync(slave, first)) === 1 && first[0] === 3
  } finally {
    for (const fd of [master, slave]) closeSync(fd)
  }
}

import { constants } from 'node:os'
import { UsageError } from './errors.js'

/** Reads `SIGINT`, `INT` or `int`. */
export function signalNamed(text: string): NodeJS.Signals {
  const name = `SIG${text.toUpperCase().replace(/^SIG/, '')}`
  if (name in constants.signals) return name as NodeJS.Signals
  throw new UsageError(`unknown signal ${JSON.stringify(text)}: expected a name such as SIGINT, SIGTERM or SIGKILL`)
}

export function nameOfSignal(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `SIG${number}`
}

import { HAS_PROC, openFileOf, readProc } from './linux/proc.js'
import { processesBelow } from './processes.js'
import { WINDOWS } from './system.js'
import { foregroundGroupOf } from './unix/masters.js'

/** The device number of /dev/null on Linux. */
const NULL_DEVICE = 0x103

/**
 * The arguments of the innermost programs that have the keyboard of the terminal on which `root` was started. A
 * pipeline has several. It is empty where the system does not say.
 */
export function foregroundPrograms(root: number | undefined): string[][] {
  const group = WINDOWS ? undefined : foregroundGroupOf(root)
  if (root === undefined || group === undefined) return []
  const members = processesBelow(root).filter((each) => each.group === group && each.state !== 'Z')
  const innermost = members.filter(({ pid }) => !members.some(({ parent }) => parent === pid))
  // A script's background jobs are in its group too, but it gives them no input.
  const withInput = innermost.filter(({ pid }) => !HAS_PROC || openFileOf(pid, 0)?.rdev !== NULL_DEVICE)
  return withInput.map(({ pid, line }) => line?.split(' ') ?? argumentsOf(pid)).filter((argv) => argv.length > 0)
}

function argumentsOf(pid: number): string[] {
  const content = readProc(`${pid}/cmdline`)
  return typeof content === 'string'
    ? []
    : (content
        .toString()
        .replace(/\0+$/, '')
        .match(/[^\0]+|(?<=\0)(?=\0)/g) ?? [])
}

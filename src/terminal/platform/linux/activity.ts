import { hasThreadFile, readProc, readProcText } from './proc.js'

/**
 * What one thread is doing.
 * - `reads`: blocked on the terminal alone.
 * - `polls`: it waits for the terminal and for something else, or for a while only.
 * - `idle`: it waits for a child, a lock, a pipe or a signal, which cannot come without other work that we would see.
 * - `waits`: for a timer or the outside world.
 */
export type Activity = 'reads' | 'polls' | 'idle' | 'waits' | 'runs' | 'hidden'

/** What a file descriptor of that thread's process is. */
export type Identify = (fd: number) => 'terminal' | 'pipe' | 'other'

type Call = 'read' | 'write' | 'select' | 'poll' | 'ppoll' | 'epoll' | 'futex' | 'idle'

const CALL_NUMBERS: Partial<Record<string, Record<Call, number[]>>> = {
  x64: {
    ...{ read: [0, 17, 19, 45, 275], select: [23, 270], poll: [7], ppoll: [271], epoll: [232, 281, 441] },
    ...{ write: [1, 20], futex: [202], idle: [34, 61, 130, 247] },
  },
  arm64: {
    ...{ read: [63, 65, 67, 76, 207], select: [72], poll: [], ppoll: [73], epoll: [22, 441] },
    ...{ write: [64, 66], futex: [98], idle: [95, 133, 260] },
  },
}

const CALLS = new Map(
  Object.entries(CALL_NUMBERS[process.arch] ?? {}).flatMap(([call, numbers]) =>
    numbers.map((number) => [number, call as Call] as const),
  ),
)

export const CAN_SEE_ACTIVITY = CALLS.size > 0 && hasThreadFile('syscall') && hasThreadFile('children')

const READABLE = 1
const MOST_DESCRIPTORS = 1024
const EPOLL_WITH_POINTER = 441

/** Reads a line of /proc/PID/task/TID/syscall. */
function parseCall(line: string) {
  const [number, ...words] = line.split(' ')
  const argument = (index: number): number => Number(words[index])
  return { number: Number(number), call: CALLS.get(Number(number)), words, argument }
}

export function activityOf(pid: number, line: string, identify: Identify): Activity {
  if (line.startsWith('running') || line.startsWith('-1')) return 'runs'
  const { call, words, argument } = parseCall(line)
  if (call === 'idle') return 'idle'
  if (call === 'futex') return argument(3) === 0 ? 'idle' : 'waits'
  if (call === 'read') return ({ terminal: 'reads', pipe: 'idle', other: 'waits' } as const)[identify(argument(0))]
  if (call === 'write') return identify(argument(0)) === 'pipe' ? 'idle' : 'runs'
  if (!call) return 'waits'
  const fds = awaitedBy(call, pid, argument)
  if (!fds) return 'hidden'
  if (!fds.some((fd) => identify(fd) === 'terminal')) return 'waits'
  const forever = call === 'poll' ? /ffffffff$/.test(words[2] ?? '') : argument(call === 'select' ? 4 : 2) === 0
  return forever && call !== 'epoll' && fds.length === 1 ? 'reads' : 'polls'
}

/** How long a thread has gone to sleep for, if only descriptors that are `isOwn` can wake it sooner. Otherwise 0. */
export function sleepOf(pid: number, line: string, isOwn: (fd: number) => boolean): number {
  const { number, call, argument } = parseCall(line)
  if (!call || call === 'write') return 0
  if (call === 'idle' || call === 'read') return call === 'idle' || isOwn(argument(0)) ? Infinity : 0
  if (call !== 'futex' && !awaitedBy(call, pid, argument)?.every(isOwn)) return 0
  const timeout = argument({ futex: 3, select: 4, poll: 2, ppoll: 2, epoll: 3 }[call])
  // Two calls take milliseconds, where -1 reads as a large number. The others take a pointer, which is 0 for none.
  if (call === 'poll' || (call === 'epoll' && number !== EPOLL_WITH_POINTER)) return timeout
  return timeout === 0 ? Infinity : 0
}

/** The descriptors that a select, poll or epoll waits to read. The first two keep them in the process's memory. */
function awaitedBy(call: Call, pid: number, argument: (index: number) => number): number[] | undefined {
  if (call === 'epoll') {
    const entries = [...readProcText(`${pid}/fdinfo/${argument(0)}`).matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm)]
    return entries.filter((entry) => Number(`0x${entry[2]}`) & READABLE).map((entry) => Number(entry[1]))
  }
  const count = Math.min(argument(call === 'select' ? 0 : 1), MOST_DESCRIPTORS)
  const address = argument(call === 'select' ? 1 : 0)
  if (address === 0 || count === 0) return []
  const memory = readProc(`${pid}/mem`, address, call === 'select' ? Math.ceil(count / 8) : count * 8)
  if (typeof memory === 'string') return undefined
  const fds = []
  if (call === 'select') {
    for (let fd = 0; fd < count; fd++) if ((memory[fd >> 3] ?? 0) & (1 << (fd & 7))) fds.push(fd)
  } else {
    for (let at = 0; at + 8 <= memory.length; at += 8) {
      if (memory.readInt16LE(at + 4) & READABLE && memory.readInt32LE(at) >= 0) fds.push(memory.readInt32LE(at))
    }
  }
  return fds
}

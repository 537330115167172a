import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { attempt } from './attempt.js'
import { CAN_SEE_ACTIVITY } from './linux/activity.js'
import { descriptorsOf, HAS_PROC } from './linux/proc.js'

export interface Socket {
  pid: number
  /** The same in every process that has this socket open. */
  id: string
  kind: 'tcp' | 'unix'
  /** Its own port or path. A connection that was accepted has that of its listener. Empty if it has none. */
  address: string
  /** Undefined where the system does not say, as `lsof` does not for a Unix socket. */
  listens: boolean | undefined
}

/** The sockets of these processes that listen or are connected. */
export function socketsOf(pids: readonly number[]): Socket[] {
  return HAS_PROC ? pids.flatMap(socketsInProc) : askLsof(pids)
}

const TCP_ROW = /^ *\d+: \w+:(\w+) \S+ (01|0A)(?: +\S+){5} +(\d+)/gm
const UNIX_ROW = /^\w+: (\w+) \w+ (\w+) \w+ \w+ +(\d+) ?(.*)$/gm

// Linux itself counts a reference to a socket for its peer, so a connection with fewer has lost its other end.
const REFERENCES_WITH_PEER = 3

function socketsInProc(pid: number): Socket[] {
  const own = new Set(descriptorsOf(pid).flatMap((target) => /^socket:\[(\d+)\]$/.exec(target)?.[1] ?? []))
  if (own.size === 0) return []
  // Through the process, since it may have a network of its own.
  const table = (name: string) => attempt(() => readFileSync(`/proc/${pid}/net/${name}`, 'latin1')) ?? ''
  const tcp = [...(table('tcp') + table('tcp6')).matchAll(TCP_ROW)]
  const unix = [...table('unix').matchAll(UNIX_ROW)].filter(
    ([, references, flags]) =>
      !CAN_SEE_ACTIVITY || Number(flags) > 0 || Number(`0x${references}`) >= REFERENCES_WITH_PEER,
  )
  return [
    ...tcp.map(
      ([, address = '', state, id = '']): Socket => ({ pid, id, kind: 'tcp', address, listens: state === '0A' }),
    ),
    ...unix.map(
      ([, , flags, id = '', address = '']): Socket => ({ pid, id, kind: 'unix', address, listens: Number(flags) > 0 }),
    ),
  ].filter(({ id }) => own.has(id))
}

function askLsof(pids: readonly number[]): Socket[] {
  if (pids.length === 0) return []
  const { stdout } = spawnSync('lsof', ['-nPw', '-p', pids.join(), '-F', 'pftdinT'], {
    env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', LC_ALL: 'C' },
    encoding: 'latin1',
    maxBuffer: 64 * 1024 * 1024,
    timeout: 5000,
  })
  // Each line is a field, named by its first letter. `p` starts a process, and `f` one of its files.
  return (stdout ?? '').split(/^p/m).flatMap((process) => {
    const [pid, ...files] = process.split(/^f/m)
    return files.flatMap((file): Socket[] => {
      const field = (letter: string) => new RegExp(`\\n${letter}(.*)`).exec(file)?.[1] ?? ''
      const socket = { pid: Number(pid), id: field('d') + field('i') }
      const [local = ''] = field('n').split(/->| ?type=/)
      if (field('t') === 'unix') return [{ ...socket, kind: 'unix', address: local, listens: undefined }]
      const state = field('TST=')
      if (state !== 'LISTEN' && state !== 'ESTABLISHED') return []
      return [{ ...socket, kind: 'tcp', address: local.slice(local.lastIndexOf(':')), listens: state === 'LISTEN' }]
    })
  })
}

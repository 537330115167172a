/** One process, as /proc or `ps` shows it. */
export interface ProcessInfo {
  pid: number
  /** R running, S or I sleeping, D in the kernel, T stopped, Z dead. */
  state: string
  parent: number
  group: number
  /** With the id, it tells a process from a later one that has the same id. */
  started: number
  /** Zero if it has none, or the system does not say. Only /proc gives the device's real number. */
  terminal: number
  /** The program's name, without its folder. */
  name: string
  /** These three come only from /proc. */
  session?: number
  ignoresTerm?: boolean
  /** The processor time that it has used. */
  cpuMs?: number
  /** Only from `ps`: the command line, and after it the environment if that was asked for. */
  line?: string
}

export const isWorking = (info: ProcessInfo | undefined): boolean => info?.state === 'R' || info?.state === 'D'

export const youngestOf = (processes: readonly ProcessInfo[]): ProcessInfo | undefined =>
  processes.toSorted((a, b) => a.started - b.started || a.pid - b.pid).at(-1)

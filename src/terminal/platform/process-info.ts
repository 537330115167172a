/** One process, as /proc or `ps` shows it. */
export interface ProcessInfo {
  pid: number
  /** R running, S or I sleeping, D in the kernel, T stopped, Z dead. */
  state: string
  parent: number
  group: number
  /** With the id, it tells a process from a later one that has the same id. */
  started: number
  /** These three come only from /proc. */
  session?: number
  terminal?: number
  ignoresTerm?: boolean
  /** Only from `ps`: the command line, and after it the environment if that was asked for. */
  line?: string
}

export const isWorking = (info: ProcessInfo | undefined): boolean => info?.state === 'R' || info?.state === 'D'

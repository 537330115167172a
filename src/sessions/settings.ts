export interface Settings {
  /** Put before every tool's name. */
  toolPrefix: string
  ptyFallback: 'pipe' | 'error'
  /** Live terminals, over all callers. */
  maxSessions: number
  defaultYieldTimeMs: number
  pollYieldTimeMs: number
  /** Unread output that a terminal keeps in memory. */
  maxOutputBytes: number
  maxSpillBytes: number
  defaultMaxOutputTokens: number
  maxOutputTokens: number
  rows: number
  cols: number
  windowsPtyStartupGraceMs: number
  windowsShell?: string | undefined
  posixShell?: string | undefined
  /** How long a finished job can still be read and drafted from. */
  finishedJobTtlMs: number
  /** The names that a caller may use as secrets. */
  secrets: readonly string[]
  recipeDirs: readonly string[]
  /** Where spill files go; the system's temporary folder when absent. */
  spillDir?: string | undefined
  /** The host cuts a result's text above this size. */
  maxResultBytes: number
  /** It may cut above this many lines too. */
  maxResultLines?: number
}

/** A recipe or a list of answers should take one call. This is under the minute that MCP clients allow. */
export const longWaitMs = ({ defaultYieldTimeMs }: Settings) => Math.max(45_000, defaultYieldTimeMs)

export const DEFAULT_SETTINGS: Settings = {
  toolPrefix: '',
  ptyFallback: 'pipe',
  maxSessions: 64,
  defaultYieldTimeMs: 10_000,
  pollYieldTimeMs: 250,
  maxOutputBytes: 1024 * 1024,
  maxSpillBytes: 64 * 1024 * 1024,
  defaultMaxOutputTokens: 10_000,
  maxOutputTokens: 10_000,
  rows: 24,
  cols: 80,
  windowsPtyStartupGraceMs: 2000,
  finishedJobTtlMs: 30 * 60_000,
  secrets: [],
  recipeDirs: [],
  maxResultBytes: 50_000,
}

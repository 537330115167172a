/** The language that a shell speaks. An `other` shell runs single commands, and cannot be kept. */
export type Dialect = 'bash' | 'zsh' | 'sh' | 'powershell' | 'other'

export interface Shell {
  /** What `shell` and `/shell` take. */
  name: string
  dialect: Dialect
  path: string
  /** Starts the shell where its path alone does not give a working one. */
  launcher?: readonly string[]
  /** Why no command can run in it. */
  unusable?: string
}

export function dialectOf(path: string): Dialect {
  const program = programNameOf(path)
  if (/^(bash|niu|niubash)([-\d.]*)$/.test(program)) return 'bash'
  if (/^zsh[-\d.]*$/.test(program)) return 'zsh'
  if (/^(sh|dash|ash)$/.test(program)) return 'sh'
  return /^(pwsh|pwsh-preview|powershell)$/.test(program) ? 'powershell' : 'other'
}

export function programNameOf(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, '')
}

/** A process that has been checked and can be started. */
export interface Command {
  /** As the caller wrote it, which is what the program sees as its own name. */
  name: string
  path: string
  args: readonly string[]
  cwd: string
  env: Readonly<Record<string, string>>
  /** Turns what is typed into bytes. UTF-8 by default. */
  encode?: (text: string) => Buffer
}

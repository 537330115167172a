/** With `--name`, `run` is another command: its recipe runs in a holder. */
export function isNamedRun([command, ...args]: readonly string[]): boolean {
  return command === 'run' && args.some((arg) => /^--name(=|$)/.test(arg))
}

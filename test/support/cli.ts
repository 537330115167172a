import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ROOT } from './cache.js'

/** What `npm run build` made. */
export const CLI = join(ROOT, 'dist', 'cli.cjs')

/** Runs the command on pipes. `env` is added to this process's; `cli` names another copy, such as an installed one. */
export async function runCli(args, { cli = CLI, cwd, env, input = '' } = {}) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, env: { ...process.env, ...env } })
  // A command that exits without reading its input breaks the pipe, which is no failure.
  child.stdin.on('error', () => {}).end(input)
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { code, signal, stdout, stderr }
}

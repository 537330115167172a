import { execFileSync } from 'node:child_process'

export const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`

/** Runs a script in a task's folder, and returns what it printed. A program that hangs fails its task. */
export const sh = ({ cwd, env }, script) =>
  execFileSync('bash', ['-ec', script], { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: 40_000 })

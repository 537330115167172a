import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { CLI, runCli } from '../support/cli.js'
import { scratch } from '../support/scratch.js'

export const WIZARD = `read -p 'Project name: ' name
PS3='Region: '; select region in us-east eu-west; do break; done
read -sp 'Password: ' password
echo "$name,$region,$password" > got; echo "using $password"`

/** A folder with these files, and a shell in it whose `dsh-expect` keeps its holders apart from all others. */
export function shellWith(files = {}, variables = {}) {
  const top = scratch()
  const [cwd, bin, TMPDIR] = ['work', 'bin', 'tmp'].map((name) => join(top, name))
  for (const folder of [cwd, bin, TMPDIR]) mkdirSync(folder)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  symlinkSync(CLI, join(bin, 'dsh-expect'))
  const env = { PATH: bin + delimiter + process.env.PATH, HOME: top, DSH_HOME: top, TMPDIR, ...variables }
  onTestFinished(() => runCli(['close', '--all'], { cwd: top, env }))

  const sh = (line) =>
    new Promise((resolve) => {
      const done = (error, stdout, stderr) => resolve({ code: error?.code ?? error?.signal ?? 0, stdout, stderr })
      execFile('bash', ['-c', line], { cwd, env: { LANG: 'C.UTF-8', ...env } }, done).stdin.end()
    })
  const registry = () =>
    join(
      env.TMPDIR,
      readdirSync(env.TMPDIR).find((name) => name.startsWith('dsh-expect-')),
    )
  const file = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8') : undefined)
  return { sh, cwd, env, file, registry }
}

export function isRunning(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${Number(pid)}/status`, 'utf8'))
  } catch {
    return false
  }
}

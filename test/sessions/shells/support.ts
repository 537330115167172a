import { join } from 'node:path'
import { expect, inject, onTestFinished, vi } from 'vitest'
import { OutputLog } from '../../../src/sessions/output-log/output-log.js'
import { KeptShell } from '../../../src/sessions/shells/kept-shell.js'
import { openTerminal } from '../../../src/terminal/open.js'
import { findShell } from '../../../src/terminal/platform/index.js'
import { condaPrefix } from '../../support/conda.js'
import { needs } from '../../support/programs.js'
import { scratch } from '../../support/scratch.js'
import { readPage } from '../support.js'

/** A machine that has exactly these programs. */
export function describedSystem(platform, env, programs) {
  const fold = (path) => (platform === 'win32' ? path.toLowerCase() : path)
  return { platform, env, isProgram: (path) => programs.map(fold).includes(fold(path)) }
}

/** The real shells to test. PowerShell is downloaded and slow, so `npm run test:programs` runs these tests again for it. */
export const SHELLS = (
  inject('powershell')
    ? [join(condaPrefix('powershell'), 'bin', 'pwsh')]
    : ['bash', 'zsh', 'sh'].filter((name) => needs(name))
).map((reference) => findShell(reference, '/'))

/** An environment in which no shell reads or writes the user's own files, or calls home. */
export function environmentIn(home) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  }
}

/** A kept shell on a real terminal. `wrap` turns its argv into that of a sandbox. */
export function keep(shell, { tty = true, login, preamble, home = scratch(), wrap = (argv) => argv } = {}) {
  const kept = new KeptShell(shell, { login, preamble })
  const size = { rows: 24, cols: 80 }
  const terminal = openTerminal({ argv: wrap(kept.argv), cwd: home, env: environmentIn(home), size, tty })
  const log = new OutputLog(terminal, { maxOutputBytes: 1e7, maxSpillBytes: 0 })
  kept.attach(terminal)
  onTestFinished(() => terminal.close())

  async function run(command, options) {
    log.startAfresh()
    return { ...(await kept.run(command, options)), output: readPage(log, 1e7).text }
  }
  const shows = (text) => vi.waitFor(() => expect(log.tail(1000)).toContain(text), { timeout: 50_000 })
  const type = (text) => terminal.input({ kind: 'text', text })
  return { kept, terminal, log, home, run, shows, type }
}

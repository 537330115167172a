import { execFile } from 'node:child_process'
import { realpath } from 'node:fs/promises'
import { programNameOf, type Shell } from '../../terminal/platform/index.js'

// PowerShell can take seconds to start on a busy machine.
const PROBE_TIMEOUT_MS = 15_000

/** What the shell says its version is. One that cannot say, such as dash, is given as the program that it links to. */
export async function versionOf(shell: Shell): Promise<string | undefined> {
  if (shell.unusable) return undefined
  // Windows PowerShell has no --version.
  const args =
    shell.name === 'powershell' ? ['-NoProfile', '-Command', '$PSVersionTable.PSVersion.ToString()'] : ['--version']
  const output = await new Promise<string>((resolve) => {
    const options = { timeout: PROBE_TIMEOUT_MS, killSignal: 'SIGKILL', windowsHide: true } as const
    execFile(shell.path, args, options, (error, stdout) => resolve(error ? '' : stdout)).stdin?.end()
  })
  const version = /\d+(\.\d+)+/.exec(output)?.[0]
  if (version) return version
  const target = programNameOf(await realpath(shell.path).catch(() => shell.path))
  return target === programNameOf(shell.path) ? undefined : `(${target})`
}

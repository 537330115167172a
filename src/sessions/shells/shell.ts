import { programNameOf, type Shell } from '../../terminal/platform/index.js'

export type { Shell }

export interface ShellOptions {
  /** Read the user's profile first. */
  login?: boolean | undefined
  /** Runs after the profile and before anything else. It ends in its own separator. */
  preamble?: string
}

// By itself PowerShell turns every failure into exit code 1. The blank line ends a comment or a continued line.
const POWERSHELL_EXIT = '\n\nif (-not $?) { $host.SetShouldExit($(if ($LASTEXITCODE) { $LASTEXITCODE } else { 1 })) }'

/** The process that runs one command and exits with its code. */
export function commandArgv(shell: Shell, command: string, options: ShellOptions = {}): string[] {
  const { preamble = '' } = options
  if (shell.dialect === 'powershell')
    return [...powershellArgv(shell, options), '-Command', preamble + command + POWERSHELL_EXIT]
  // A leading blank keeps a command that starts with a sign from being read as the shell's own option.
  const script = /^[-+]/.test(command) ? ` ${command}` : command
  // bash reads .bashrc if it takes itself for a remote shell: under SSH_CLIENT, or on Node's pipes, which are sockets.
  const plain = [shell.path, ...(programNameOf(shell.path).startsWith('bash') ? ['--norc'] : [])]
  return [...(shell.launcher ?? plain), ...(options.login ? ['-l'] : []), '-c', preamble + script]
}

export function powershellArgv(shell: Shell, { login }: ShellOptions): string[] {
  return [shell.path, '-NoLogo', ...(login ? [] : ['-NoProfile'])]
}

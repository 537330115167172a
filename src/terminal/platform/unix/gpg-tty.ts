import { carry, isShellName } from '../carry.js'
import type { Command } from '../command.js'
import { findProgram } from '../find-program.js'

// A shell resets or drops these, and macOS removes the last kind on the way to any of its own programs.
const CHANGED_BY_A_SHELL = /^(?:PS[124]|IFS|OPTIND|OPTERR|OLDPWD|ENV|BASH_ENV|(?:LD|DYLD)_\w+)$/

// Where terminals are in /dev/pts, the loop saves starting `tty` for every program.
const FIND_TERMINAL =
  'for GPG_TTY in /dev/pts/* ""; do [ "$GPG_TTY" -ef /dev/stdin ] && break; done; ' +
  'export GPG_TTY="${GPG_TTY:-$(command -p tty 2>/dev/null)}"'

/**
 * gpg asks for a passphrase on the terminal that GPG_TTY names. That name is not known until the process has started,
 * so a shell looks it up there, and then replaces itself with the program.
 */
export function withGpgTty(command: Command): Command {
  const { name, path, args, cwd } = command
  const names = Object.keys(command.env)
  // Only bash passes on a variable with a name such as `a.b`, or an exported function.
  const shell = names.every(isShellName) ? '/bin/sh' : findProgram('bash', {}, cwd)
  // These two would change what the shell does, and cannot be set again inside it.
  if (!shell || ['GPG_TTY', 'SHELLOPTS', 'BASHOPTS'].some((each) => each in command.env)) return command
  const changed = names.filter((each) => CHANGED_BY_A_SHELL.test(each))
  const { env, restore } = carry(command.env, changed, 'EXPECT_CARRIED_')
  const script = `${FIND_TERMINAL}; ${restore}exec "$0" "$@"`
  // `exec` would take a leading dash for an option. bash reads .bashrc if it takes itself for a remote shell.
  const words = [...(shell.endsWith('bash') ? ['--norc'] : []), '-c', script, name.startsWith('-') ? path : name]
  return { ...command, name: shell, path: shell, args: [...words, ...args], env }
}

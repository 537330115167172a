import { quote } from './shell-quote.js'

/*
 * `timeout` moves to a process group of its own. A person's shell has already given it one, together with the keyboard.
 * A shell that runs a single command has not, so the system stops the program as soon as it reads. Job control changes
 * how signals and background jobs are reported, so only a command that needs it gets it.
 */
const LEAVES_ITS_GROUP = /(?:^|[\s;&|({`/\\'"])g?timeout['"]?\s/

// As it exits, dash gives the terminal back to the group that had it. In a sandbox with process ids of its own, where
// the shell is process 2, that fails.
const TURN_ON = 'if [ -t 0 ] && { [ $$ != 2 ] || [ "${BASH_VERSION-}" ]; }; then set -m; fi'

/** Makes an interactive zsh read a command as a plain one does. */
export const ZSH_PLAIN_OPTIONS = 'setopt interactive_comments no_bang_hist no_check_jobs no_bg_nice rm_star_silent'

const needsJobControl = (command: string): boolean => LEAVES_ITS_GROUP.test(command)

/** For sh and bash. The `exit` keeps the shell from replacing itself with the last program. */
export function withJobControl(command: string): string {
  return needsJobControl(command) ? `${TURN_ON}; eval ${quote(` ${command}`)}; exit` : command
}

/** Only an interactive zsh hands over the keyboard. */
export function withZshJobControl(command: string, zsh: string): string {
  const script = `${ZSH_PLAIN_OPTIONS} no_hup; eval ${quote(` ${command}`)}; exit`
  return needsJobControl(command) ? `exec ${quote(zsh)} -f -i +Z -c ${quote(script)}` : command
}

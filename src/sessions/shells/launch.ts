import { standInVariables } from '../../terminal/editor/environment.js'
import { COMMAND_VARIABLES } from '../../terminal/environment.js'
import { withJobControl, withZshJobControl } from '../../terminal/job-control.js'
import { HAS_PROCESS_GROUPS } from '../../terminal/platform/index.js'
import { childEnvironment } from '../open-session.js'
import type { Sessions } from '../sessions.js'
import { sparingJobs } from './background-jobs.js'
import { loginPreamble } from './login.js'
import type { Shell, ShellOptions } from './shell.js'

export function shellOptions(shell: Shell, login: boolean, sessions: Sessions): ShellOptions {
  if (!login) return {}
  const withheld = [...sessions.settings.secrets, ...(sessions.host.withheld ?? [])]
  const env = childEnvironment(sessions)
  const fixed = { ...COMMAND_VARIABLES, ...standInVariables(env) }
  return { login, preamble: loginPreamble(shell, { env, fixed, withheld }) }
}

/** A command for a terminal of its own, changed where it would otherwise not work as it does at a person's prompt. */
export function asIfTypedAtPrompt(shell: Shell, command: string, cwd: string): string {
  if (!HAS_PROCESS_GROUPS || shell.dialect === 'powershell' || shell.dialect === 'other') return command
  const sparing = sparingJobs(command, cwd)
  return shell.dialect === 'zsh' ? withZshJobControl(sparing, shell.path) : withJobControl(sparing)
}

// Decides which variables a program gets. Only GPG_TTY is set later, by the transport that knows the terminal's name.
import { sameVariable, UTF8_LOCALE } from './platform/index.js'
import type { Launch } from './types.js'

type Environment = Launch['env']

// These describe the terminal that we run on, and would mislead a program about its own.
const PARENT_TERMINAL = new Set([
  ...['TERM', 'TERMCAP', 'TERM_PROGRAM', 'TERM_PROGRAM_VERSION', 'COLUMNS', 'LINES', 'GPG_TTY'],
  ...['TMUX', 'TMUX_PANE', 'STY', 'WINDOW', 'WINDOWID', 'ZELLIJ'],
])

/**
 * What an agent's commands get, whatever the host or the user's profile says. `undefined` removes a variable.
 * A pager would cost the caller a call for each screenful of what it can read as one page.
 */
export const COMMAND_VARIABLES: Environment = { PAGER: 'cat', GIT_PAGER: 'cat' }

/** What an agent's programs inherit from its host. */
export function inheritedEnvironment(host: Environment, secretNames: readonly string[]): Environment {
  // The host's TERM describes the terminal that it was started on, if any.
  return withoutVariables(host, [...secretNames, 'TERM'])
}

export function withoutVariables(env: Environment, names: readonly string[]): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.some((each) => sameVariable(each, name))))
}

/** The environment that a process starts with. */
export function startingEnvironment({ env: given, chosen, tty, cwd }: Launch, isUtf8: boolean): Record<string, string> {
  const describesParent = (name: string): boolean =>
    PARENT_TERMINAL.has(name) && given[name] === process.env[name] && !chosen?.includes(name)
  const env: Record<string, string> = { ...(tty && { TERM: 'xterm-256color' }) }
  for (const [name, value] of Object.entries(given))
    if (value !== undefined && !describesParent(name)) env[name] = value
  // A desktop program or a container often has no locale, and then `ls` prints "Grüße" as escapes.
  const hasLocale = env.LC_ALL || env.LC_CTYPE || env.LANG || chosen?.includes('LANG')
  if (!hasLocale && isUtf8 && UTF8_LOCALE) env.LANG = UTF8_LOCALE
  return { ...env, PWD: cwd }
}

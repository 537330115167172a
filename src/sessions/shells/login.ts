import { randomBytes } from 'node:crypto'
import { basename } from 'node:path'
import { quote, quoteForPowerShell } from '../../terminal/shell-quote.js'
import type { Launch } from '../../terminal/types.js'
import type { Shell } from './shell.js'

/** Rules for a login shell's variables, which win over the user's profile. */
export interface Login {
  /** What the shell is started with. */
  env: Launch['env']
  /** These get their values again. `undefined` removes one. */
  fixed: Launch['env']
  /** Names that the user's files may not add. `*` stands for any text. */
  withheld: readonly string[]
}

// They describe the shell that was asked, or its terminal, and not the user.
const NOT_TAKEN = 'PWD OLDPWD SHLVL _ TERM GPG_TTY COLUMNS LINES PS1 PS2 ENV BASH_ENV'

const NAME = /^[A-Za-z_]\w*$/

/**
 * Runs in a login shell before its command, and so inside the sandbox. Tools such as nvm set themselves up in files that
 * only an interactive shell reads. Such a shell is therefore started on the side, and its variables are copied.
 */
export function loginPreamble(shell: Shell, login: Login): string {
  if (shell.dialect === 'other') return ''
  if (shell.dialect === 'powershell') return powershellPreamble(login)
  const usual = login.env.SHELL ?? ''
  const isAnother = /^\/.*\/(?:bash|zsh|fish)$/.test(usual) && basename(usual) !== basename(shell.path)
  return [
    copyVariablesOf(`${quote(shell.path)} -i +m`),
    ...(isAnother ? [copyVariablesOf(`${quote(usual)} -l -i${usual.endsWith('fish') ? '' : ' +m'}`)] : []),
    removeWithheld(login),
    ...Object.entries(login.fixed).map(([name, value]) =>
      value === undefined ? `unset ${name}` : `export ${name}=${quote(value)}`,
    ),
    '',
  ].join('; ')
}

/** A job that the user's files start may keep the pipe open, so the reading stops at a mark and not at its end. */
function copyVariablesOf(interactive: string): string {
  const end = `#${randomBytes(8).toString('hex')}`
  // Without the `exit` bash would replace itself with sh, and never give the keyboard back.
  const print = quote(`/bin/sh -c "unset ${NOT_TAKEN}; export -p >&3"; exit`)
  const ask = `${interactive} -c ${print} 3>&1 >/dev/null 2>&1 </dev/null || :; echo '${end}'`
  return `eval "$({ { ${ask}; } & } | command -p sed '/^${end}$/q')" 2>/dev/null || :`
}

function removeWithheld(login: Login): string {
  const patterns = withheldPatterns(login).map((pattern) =>
    pattern.replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`),
  )
  if (patterns.length === 0) return ':'
  const names = `command -p env | LC_ALL=C command -p sed -n 's/^\\([A-Za-z_][A-Za-z0-9_]*\\)=.*/\\1/p'`
  const own = ownNames(login).map((name) => `(${name}) ;; `)
  return `for __dx_name in $(${names}); do case $__dx_name in ${own.join('')}(${patterns.join('|')}) unset "$__dx_name" ;; esac; done`
}

function powershellPreamble(login: Login): string {
  const own = ownNames(login).map(quoteForPowerShell).join(',')
  return [
    ...withheldPatterns(login).map(
      (pattern) =>
        `Get-ChildItem env: | Where-Object { $_.Name -like '${pattern}' -and $_.Name -notin @(${own}) } | Remove-Item`,
    ),
    ...Object.entries(login.fixed).map(
      ([name, value]) => `$env:${name} = ${value === undefined ? '$null' : quoteForPowerShell(value)}`,
    ),
    '',
  ].join('; ')
}

const withheldPatterns = ({ withheld }: Login) => withheld.filter((pattern) => /^[\w*]+$/.test(pattern))

/** The names that match a withheld pattern, but that we gave the shell ourselves. */
function ownNames(login: Login): string[] {
  const pattern = new RegExp(`^(?:${withheldPatterns(login).join('|').replaceAll('*', '.*')})$`, 'i')
  return Object.keys(login.env).filter((name) => NAME.test(name) && pattern.test(name))
}

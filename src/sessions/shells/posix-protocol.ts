import { ZSH_PLAIN_OPTIONS } from '../../terminal/job-control.js'
import { quote } from '../../terminal/shell-quote.js'
import { MARKER_CODE } from '../../terminal/text/sequences.js'
import { RESET_MODES, type ShellProtocol } from './protocol.js'
import { commandArgv, type Shell } from './shell.js'

/*
 * Only an interactive shell survives an interrupt or a syntax error, and it does so by dropping the line that it was
 * running. So its input is a pipe that repeats one line for ever: report the last status, read a command from the
 * terminal (fd 8), run it. Nothing depends on a prompt. Prompts and their hooks go to /dev/null with the rest of the
 * shell's own output, and only a command gets the terminal (fd 9).
 */

interface Flavour {
  flags: string
  setup: string
  /** Calls a builtin past any function of its name, and turns its errors into a status. */
  builtin: string
  /** Discards what waits on the terminal. A read with `min 0` should find its end, but under gVisor that blocks. */
  discard: string
  /** The same for a pipe, which has no such mode. */
  discardFromPipe: string
  /** The outer shell reads the profile. This prints its functions, and the variables that it did not export, as commands. */
  printProfile?: string
  /** Runs just before each command. */
  prepare?: string
  /** Whether `$?` is the status of an interrupt, once a line has been dropped. */
  interrupted?: string
}

// Only bash can ask a terminal whether there is input without reading. The others try once whether a read needs a time limit.
const TIMED_READ = 'command -p timeout --foreground 1 cat <&8'
const TRY_READING = `__dx_was=$(stty -g <&8) && stty -icanon min 0 time 0 <&8 && ${TIMED_READ}
  __dx_tried=$?
  stty "$__dx_was" <&8`
const DISCARD = `if [ $__dx_tried = 124 ]; then ${TIMED_READ} || :; else while __dx_read; do :; done; fi`

const BASH_DISCARD = 'while builtin read -t 0 <&8 && builtin read -r -t 1 __dx_line <&8; do :; done'

const BASH: Flavour = {
  flags: '--norc --noediting +H +o history -i',
  // An interactive bash says "exit" as it goes. That is hidden, unless a trap has something to say too.
  setup: `exit() {
    set -- "\${1-$?}"
    if [ -z "$(trap -p EXIT)" ]; then builtin exit "$1" 2>/dev/null || :; fi
    builtin exit "$1"
  }`,
  printProfile: `for __dx_name in $(compgen -v); do
    case $__dx_name in BASH* | __dx* | _) ;; *) printf '[ "\${%s+x}" ] || ' $__dx_name; declare -p $__dx_name || echo : ;; esac
  done
  shopt -p extglob; declare -f`,
  builtin: 'builtin',
  discard: BASH_DISCARD,
  discardFromPipe: BASH_DISCARD,
}
const ZSH: Flavour = {
  flags: '-f +Z +o prompt_sp +o prompt_cr -i -s',
  setup: `${ZSH_PLAIN_OPTIONS}; HISTSIZE=1; ${TRY_READING}`,
  printProfile: `for __dx_name in \${(k)parameters}; do
    [[ $__dx_name != __dx* && $parameters[$__dx_name] != *(special|export|readonly|undefined)* ]] && typeset -p $__dx_name
  done
  functions`,
  builtin: 'builtin',
  discard: DISCARD,
  discardFromPipe: 'while builtin read -t 0 -k 1 -u 8 __dx_line; do :; done',
  // zsh traces to wherever errors went before the redirections of eval, unless tracing starts inside it.
  prepare: '[[ -o xtrace ]] && set +x && __dx_line="set -x; $__dx_line"; ',
  interrupted: '$? > 128 || $? == 2',
}
// As it exits, dash gives the terminal back to the group that had it, and fails if that lies outside its sandbox. So
// in a sandbox with process ids of its own, where the outer shell is process 2, it runs without job control.
const SH: Flavour = {
  flags: '-i $([ $$ = 2 ] && echo +m)',
  setup: TRY_READING,
  builtin: 'command',
  discard: DISCARD,
  discardFromPipe: 'command -p timeout 0.1 cat <&8 || :',
}

const flavourOf = ({ dialect }: Shell) => (dialect === 'bash' ? BASH : dialect === 'zsh' ? ZSH : SH)

// The shell itself checks, since it may be started only inside the sandbox. macOS's sh is such a bash too.
const REFUSE_OLD_BASH = `case \${BASH_VERSION-} in [0-3].*)
  echo "bash $BASH_VERSION cannot be kept: it reports success after a syntax error or an interrupt. Use zsh, or bash 4 or later."
  exit 126
esac`

// It shows nothing. zsh would write an empty one too, and under gVisor such a write blocks.
const FIRST_PROMPT = `\x1b]${MARKER_CODE};\x07`

// After an interrupt dash discards what it has read ahead. Lines of a power of two keep that to whole lines.
const LINE_BYTES = 256

export const posixProtocol: ShellProtocol = {
  argv(shell, token, options) {
    const { flags, builtin, prepare = '', printProfile } = flavourOf(shell)
    const setup = `eval "$(printf %b ${quote(escapeBytes(setupOf(shell, token)))})"`
    const evaluate = `\\${builtin} eval "$__dx_line" <&8 >&9 2>&9 8<&- 9>&-`
    const step = `__dx_next; ${prepare}__dx_status && :; ${evaluate}; __dx_held=\${__dx_held:-$?}`
    const script = `${REFUSE_OLD_BASH}
exec 8<&0 9>&1 2>/dev/null
[ -t 0 ] && exec 2>&1
trap : INT QUIT
(
  trap '' INT QUIT TSTP
  printf '%s\\n' ${quote(padded(setup))}
  ${options.login && printProfile ? `${printProfile}; echo :` : ''}
  while printf '%s\\n' ${quote(padded(step))}; do :; done
) 2>/dev/null 8<&- 9>&- | PS1=${quote(FIRST_PROMPT)} ENV= ${quote(shell.path)} ${flags}`
    return commandArgv(shell, script, options)
  },

  encode: (command, workdir) =>
    escapeBytes(workdir === undefined ? command : `cd -- ${quote(workdir)} && eval ${quote(command)}`),
}

function setupOf(shell: Shell, token: string): string {
  const { setup, builtin, discard, discardFromPipe, interrupted = '$? > 128' } = flavourOf(shell)
  return [
    'exec >/dev/null 2>&1',
    "unset HISTFILE PS1; PS1='$ '",
    setup,
    '__dx_stty=$(command -v stty) __dx_modes=$(stty -g <&8) __dx_event= __dx_code=0 __dx_held=',
    '__dx_set() { "$__dx_stty" "$@" <&8; }',
    `__dx_mark() { ${builtin} printf '\\033]${MARKER_CODE};${token};%s\\007' "$1" >&9; }`,
    `__dx_read() { IFS= ${builtin} read -r __dx_line <&8; }`,
    // Under set -e, a failure that the shell forgives (`false && x`) would still be fatal as the status of eval. So a
    // last line takes that status, unless the command is unfinished and would swallow the line.
    `__dx_forgive() {
      case $- in *e*) ;; *) case $__dx_line in *'set -'*) ;; *) return ;; esac ;; esac
      ${builtin} printf '{ :\\n%s\\n\\n}' "$__dx_line" | ${quote(shell.path)} -n || return
      __dx_line="$__dx_line\n\n{ __dx_held=\\$?; } 2>/dev/null"
    }`,
    '__dx_next() {',
    // No status was saved if an interrupt dropped the line. bash may then still have an earlier signal's status.
    `  __dx_code=\${__dx_held:-$((${interrupted} ? 130 : $?))} __dx_held=`,
    "  trap '' INT",
    // What the command left unread must not run as the next one.
    `  if [ "$__dx_event" != begin ]; then :; elif [ ! -t 8 ]; then ${discardFromPipe}`,
    `  elif __dx_set -icanon min 0 time 0; then ${discard}; fi`,
    // Without line editing the kernel puts no limit on the length of a line.
    '  __dx_set -icanon -echo -isig icrnl opost min 1 time 0',
    `  ${builtin} printf ${quote(RESET_MODES)} >&9`,
    '  __dx_mark "$__dx_code"',
    '  __dx_event=typed',
    '  __dx_read || exit "$__dx_code"',
    `  case $__dx_line in *${token}*)`,
    `    __dx_event=begin __dx_line=$(${builtin} printf %b "\${__dx_line#*${token}}")`,
    '  esac',
    '  __dx_forgive',
    '  __dx_set "$__dx_modes"',
    '  trap - INT',
    '  __dx_mark "$__dx_event"',
    '}',
    '__dx_status() { return "$__dx_code"; }',
  ].join('\n')
}

const padded = (line: string) => line.padEnd(Math.ceil((line.length + 1) / LINE_BYTES) * LINE_BYTES - 1)

/** For `printf %b`. */
function escapeBytes(text: string): string {
  return Buffer.from(text)
    .toString('latin1')
    .replace(/[^ -[\]-~]/g, (byte) => `\\0${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)
}

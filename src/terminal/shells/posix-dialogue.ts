import { type Dialogue, MARKER_CODE } from './dialogue.js'
import { commandArgv, type Dialect } from './shell.js'

/*
 * Only an interactive shell survives an interrupt or a syntax error, and it does so by dropping the line that it was
 * running. So its input is a pipe that repeats one line for ever: report the last status, read a command from the
 * terminal (fd 8), run it. Nothing depends on a prompt, which goes to /dev/null with the rest of the shell's own
 * stderr; a command gets the terminal (fd 9) instead.
 */

interface Flavour {
  flags: string
  setup: string
  /** An `eval` whose errors are only a status. */
  evaluate: string
}

const FLAVOURS: Partial<Record<Dialect, Flavour>> = {
  bash: { flags: '--norc --noediting +H +o history -i', setup: '', evaluate: 'eval' },
  zsh: {
    flags: '-f +Z -o no_prompt_sp -o no_prompt_cr -i -s',
    setup: 'setopt interactive_comments no_bang_hist no_check_jobs no_bg_nice rm_star_silent no_beep',
    evaluate: 'eval',
  },
  sh: { flags: '-i', setup: '', evaluate: 'command eval' },
}

// After an interrupt dash discards what it has read ahead. Lines of a power of two keep that to whole lines.
const LINE_BYTES = 256

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

function setupOf(flavour: Flavour, token: string): string {
  return `exec 2>/dev/null
unset HISTFILE PS1; PS1='$ '
${flavour.setup}
__dx_stty=$(command -v stty) __dx_modes=$(stty -g <&8) __dx_event= __dx_code=0
__dx_set() { "$__dx_stty" "$@" <&8; }
__dx_mark() { printf '\\033]${MARKER_CODE};${token};%s\\007' "$1" >&9; }
__dx_next() {
  __dx_code=$?
  if [ "$__dx_event" = begin ] && __dx_set -icanon min 0 time 0; then
    while IFS= read -r __dx_line <&8; do :; done
  fi
  __dx_set -icanon -echo isig icrnl min 1 time 0 || :
  __dx_mark "$__dx_code"
  __dx_event=typed
  IFS= read -r __dx_line <&8 || exit "$__dx_code"
  case $__dx_line in *${token}*)
    __dx_event=begin
    __dx_line=$(printf %b "\${__dx_line#*${token}}")
  esac
  __dx_set "$__dx_modes" || :
  __dx_mark "$__dx_event"
  return "$__dx_code"
}`
}

export const posixDialogue: Dialogue = {
  argv(shell, token, options) {
    const flavour = FLAVOURS[shell.dialect] as Flavour
    const step = `\\__dx_next && :; ${flavour.evaluate} "$__dx_line" <&8 2>&9 8<&- 9>&-`.padEnd(LINE_BYTES - 1)
    const setup = `eval "$(printf %b ${quote(escapeBytes(setupOf(flavour, token)))})"`
    const script = `exec 8<&0 9>&1
[ -t 0 ] || exec 2>/dev/null
trap : INT QUIT
(
  trap '' INT QUIT TERM TSTP
  printf '%s\\n' ${quote(setup.padEnd(Math.ceil((setup.length + 1) / LINE_BYTES) * LINE_BYTES - 1))}
  while printf '%s\\n' ${quote(step)}; do :; done
) 2>/dev/null 8<&- 9>&- | PS1= ENV= ${quote(shell.path)} ${flavour.flags}`
    return commandArgv(shell, script, options)
  },

  encode: (command, workdir) =>
    escapeBytes(workdir === undefined ? command : `cd -- ${quote(workdir)} && eval ${quote(command)}`),
}

/** For `printf %b`. */
function escapeBytes(text: string): string {
  return Buffer.from(text)
    .toString('latin1')
    .replace(/[^ -[\]-~]/g, (byte) => `\\0${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)
}

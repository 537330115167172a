// The same tasks through tmux, as a capable agent uses it. One call is one command line, however many commands it chains.
import assert from 'node:assert/strict'
import { quote, sh } from '../shell.mjs'
import { callsOf } from './turns.mjs'

const ENDED = /exit code \d+/

/** Keeps the terminal open after the command, so that its last screen can be read, with the exit code on the bottom row. */
const keptOpen = (cmd) => `${cmd}; printf '\\n\\e[99Bexit code %s\\e[K' $?; read -r _`

/** An input as a list of texts and lists of keys. */
const partsOf = (input) =>
  Array.isArray(input) ? [input] : input.split(/(\n)/).flatMap((part) => (part === '\n' ? [['Enter']] : part || []))

// tmux takes a semicolon at the end of an argument for the end of its command.
const tmuxWord = (text) => quote(text.replace(/;$/, '\\;'))

const press = (keys) => `tmux send-keys ${keys.map((key) => (key === 'Backspace' ? 'BSpace' : key)).join(' ')}`
const send = (part) => (Array.isArray(part) ? press(part) : `tmux send-keys -l ${tmuxWord(part)}`)

// tmux cannot wait for text. Polling is quicker and surer than the usual `sleep`.
const waitFor = ({ source }) => `until tmux capture-pane -p | grep -qP ${quote(source.trimEnd())}; do sleep 0.01; done`

/** The screen without borders, runs of blanks or empty rows. */
const TRIMMED = `tmux capture-pane -p | sed -E 's/[─│┌┐└┘├┤┬┴┼▒ ]+/ /g; s/^ //; s/ $//; /^$/d'`

function callTmux(task, calls, place) {
  const lines = calls.map((moves) =>
    moves.flatMap(({ inputs, until = ENDED }) => [...inputs.flatMap(partsOf).map(send), waitFor(until)]),
  )
  lines[0].unshift(`tmux new-session -d bash -c ${quote(keptOpen(task.cmdForKeys ?? task.cmd))}`)
  for (const line of lines.slice(0, -1)) line.push(TRIMMED)
  lines.at(-1).push(task.readsOutput ? TRIMMED : `${TRIMMED} | tail -n 5`, 'tmux kill-session')

  const served = { ...place, env: { ...place.env, TMUX_TMPDIR: place.env.HOME } }
  sh(served, 'tmux -f /dev/null start-server \\; set -s exit-empty off')
  return place
    .measure((read) => assert.match(lines.map((line) => read(sh(served, line.join('\n')))).at(-1), /exit code 0/))
    .finally(() => sh(served, 'tmux kill-server'))
}

export const withTmux = (task, place) => callTmux(task, callsOf(task), place)

export const withTmuxBlind = (task, place) => callTmux(task, [callsOf(task).flat()], place)

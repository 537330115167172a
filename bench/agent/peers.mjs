// The same tasks through the terminal tools that agents have in a shell. One call is one command line, however many
// commands it chains.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { cachedFolder } from '../../test/support/cache.js'
import { quote, sh } from './shell.mjs'

export const TUISTORY_VERSION = '0.11.0'

const ENDED = /exit code \d+/

/** Keeps the terminal open after the command, so that its last screen and exit code can be read. */
const keptOpen = (cmd) => `${cmd}; echo "exit code $?"; read -r _`

/** An input as a list of texts and lists of keys. */
const partsOf = (input) =>
  Array.isArray(input) ? [input] : input.split(/(\n)/).flatMap((part) => (part === '\n' ? [['Enter']] : part || []))

// tmux takes a semicolon at the end of an argument for the end of its command.
const tmuxWord = (text) => quote(text.replace(/;$/, '\\;'))

const TMUX = {
  start: (cmd) => `tmux new-session -d bash -c ${quote(keptOpen(cmd))}`,
  type: (text) => `tmux send-keys -l ${tmuxWord(text)}`,
  press: (keys) => `tmux send-keys ${keys.map((key) => (key === 'Backspace' ? 'BSpace' : key)).join(' ')}`,
  // tmux cannot wait for text. Polling is quicker and surer than the usual `sleep`.
  wait: ({ source }) => `until tmux capture-pane -p | grep -qP ${quote(source.trimEnd())}; do sleep 0.01; done`,
  look: 'tmux capture-pane -p',
  close: 'tmux kill-session',
}

const TUISTORY = {
  // Curses programs refuse its own `TERM`, and as an xterm they expect other arrow keys than it sends.
  start: (cmd) => `tuistory -s task -- ${quote(`TERM=linux bash -c ${quote(keptOpen(cmd))}`)}`,
  type: (text) => `tuistory -s task type ${quote(text)}`,
  press: (keys) => `tuistory -s task press ${keys.join(' ').toLowerCase()}`,
  // `wait` prints the lines around the match, which the snapshot would repeat.
  wait: ({ source }) => `tuistory -s task wait ${quote(`/${source.trimEnd()}/`)} --timeout 30000 >/dev/null`,
  look: 'tuistory -s task snapshot --trim',
  close: 'tuistory -s task close',
}

/** For each call: the commands that act, and then wait for the next question or the end. */
function actionsOf(tool, { cmd, turns }) {
  const send = (part) => (Array.isArray(part) ? tool.press(part) : tool.type(part))
  const acts = [[tool.start(cmd)], ...turns.map(([, ...inputs]) => inputs.flatMap(partsOf).map(send))]
  return acts.map((act, index) => [...act, tool.wait(turns[index]?.[0] ?? ENDED)])
}

function callEach(tool, calls, place) {
  return place.measure((read) => {
    const lines = calls.map((call) => [...call, tool.look, ...(call === calls.at(-1) ? [tool.close] : [])].join('\n'))
    assert.match(lines.map((line) => read(sh(place, line))).at(-1), /exit code 0/)
  })
}

/** Gives `use` a place in which a server of its own already runs. */
async function withServer(place, variables, [start, stop], use) {
  const served = { ...place, env: { ...place.env, ...variables } }
  sh(served, start)
  try {
    await use(served)
  } finally {
    sh(served, stop)
  }
}

function inTmux(calls, place) {
  const server = ['tmux -f /dev/null start-server \\; set -s exit-empty off', 'tmux kill-server']
  return withServer(place, { TMUX_TMPDIR: place.env.HOME }, server, (served) => callEach(TMUX, calls, served))
}

export const withTmux = (task, place) => inTmux(actionsOf(TMUX, task), place)

/** All the keys in one call. Only the last screen is read. */
export const withTmuxBlind = (task, place) => inTmux([actionsOf(TMUX, task).flat()], place)

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export async function withTuistory(task, place) {
  const install = (folder) => ['npm', 'install', '--prefix', folder, `tuistory@${TUISTORY_VERSION}`]
  const variables = {
    PATH: `${join(cachedFolder(`npm/tuistory-${TUISTORY_VERSION}`, install), 'node_modules/.bin')}:${place.env.PATH}`,
    TUISTORY_PORT: String(await freePort()),
    TUISTORY_LOG_FILE_PATH: join(place.env.HOME, 'tuistory.log'),
  }
  const server = ['tuistory sessions', 'tuistory daemon-stop']
  await withServer(place, variables, server, (served) => callEach(TUISTORY, actionsOf(TUISTORY, task), served))
}

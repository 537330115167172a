// One command from a shell, to a program whose terminal is already open.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { mkdtempSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { cachedFolder } from '../../test/support/cache.js'
import { COMMAND, US } from '../contenders.mjs'
import { compare, PLAIN_ENV } from '../measure.mjs'
import { quote, sh } from '../shell.mjs'
import { against } from '../targets.mjs'

export const TUISTORY_VERSION = '0.11.0'

const TUISTORY = 'tuistory'
const EMPTY = 'an empty Node'
const WAITS_FOR_INPUT = 3

/** A command that adds a line to `file` for each line that it reads. */
const countLines = (file) => `sh -c ${quote(`while printf 'continue? '; read -r _; do echo >>${quote(file)}; done`)}`

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export async function send({ folder, repeats }) {
  const install = (prefix) => ['npm', 'install', '--prefix', prefix, `tuistory@${TUISTORY_VERSION}`]
  const tuistory = join(cachedFolder(`npm/tuistory-${TUISTORY_VERSION}`, install), 'node_modules/.bin/tuistory')
  const home = mkdtempSync(join(folder, 'send-'))
  const env = {
    ...PLAIN_ENV,
    DSH_HOME: home,
    TUISTORY_PORT: String(await freePort()),
    TUISTORY_LOG_FILE_PATH: join(home, 'tuistory.log'),
  }
  const run = (script) => sh({ env }, script)
  const [ours, theirs] = [`${quote(process.execPath)} ${COMMAND}`, quote(tuistory)]
  const contenders = {
    [US]: { argv: [process.execPath, COMMAND, 'send', 'task', ''], exitCode: WAITS_FOR_INPUT, env, isJson: false },
    [TUISTORY]: { argv: [tuistory, '-s', 'task', 'press', 'enter'], env, isJson: false },
    [EMPTY]: { argv: [process.execPath, '-e', '0'], isJson: false },
  }
  try {
    run(`${ours} exec --name task -- ${countLines(join(home, US))} || [ $? = ${WAITS_FOR_INPUT} ]`)
    run(`${theirs} -s task -- ${quote(countLines(join(home, TUISTORY)))}; ${theirs} -s task wait continue`)
    const rounds = repeats(15)
    const figures = compare(contenders, rounds)
    for (const name of [US, TUISTORY]) assert.equal(readFileSync(join(home, name), 'utf8'), '\n'.repeat(rounds), name)
    const targets = [against(TUISTORY, 1, figures), against(EMPTY, 2, figures)]
    return [{ work: 'one `send` from a shell', figures, targets, section: 'send' }]
  } finally {
    run(`${ours} close task || :; ${theirs} daemon-stop`)
  }
}

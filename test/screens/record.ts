import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openTerminal } from '../../src/terminal/open.js'
import { FOLDER, writeRecording } from './recording.js'

const LOCALES = {
  en: 'en_US',
  de: 'de_DE',
  fr: 'fr_FR',
  es: 'es_ES',
  pt: 'pt_BR',
  ru: 'ru_RU',
  zh: 'zh_CN',
  ja: 'ja_JP',
}

const ROWS = 24
const QUIET_MS = 700
/** A program that has not gone quiet by then is recorded as still drawing. */
const DRAWING_MS = 2500
const LONGEST_WAIT_MS = 60_000

/** The program sees nothing of this machine's names, homes, processes or network, and can change only scratch files. */
const sandbox = (scratch) =>
  [
    'bwrap --ro-bind / / --dev /dev --proc /proc --unshare-pid --unshare-net --unshare-uts --hostname demo'.split(' '),
    ['/tmp', '/var/tmp', '/run', '/home', '/root', '/opt'].flatMap((folder) => ['--tmpfs', folder]),
    ['--ro-bind', join(FOLDER, 'programs'), '/opt/programs'],
    ['--ro-bind', realpathSync('node_modules'), '/opt/node_modules'],
    ['--ro-bind', realpathSync('.cache/screens'), '/opt/tools'],
    ['--ro-bind', scratch, '/opt/scene'],
    '--dir /root/shop --chdir /root/shop --die-with-parent'.split(' '),
  ].flat()

/** Runs a scene, and writes a recording at each step that has a name. */
export async function record({ run, setup = '', language = 'en', cols = 80, steps }) {
  const scratch = mkdtempSync(join(tmpdir(), 'screens-'))
  writeFileSync(join(scratch, 'run.sh'), `{ :\n${setup}\n} >/dev/null 2>&1\n${run}\n`)
  const terminal = openTerminal({
    argv: [...sandbox(scratch), 'bash', '/opt/scene/run.sh'],
    cwd: '/',
    env: {
      PATH: '/opt/tools/bin:/usr/sbin:/usr/bin:/opt/tools/conda/bin',
      HOME: '/root',
      USER: 'root',
      SHELL: '/bin/bash',
      LOCPATH: '/opt/tools/locales',
      LANG: `${LOCALES[language]}.UTF-8`,
    },
    size: { rows: ROWS, cols },
    tty: true,
  })
  const turns = [{ output: [] }]
  let lastAt = performance.now()
  terminal.on('raw', (text) => {
    const { output } = turns.at(-1)
    const afterMs = Math.round(performance.now() - lastAt)
    if (afterMs < 5 && output.length > 0) output.at(-1)[1] += text
    else output.push([Math.min(afterMs, 1000), text])
    lastAt = performance.now()
  })
  try {
    for (const [shown, name, input] of steps) {
      await untilShown(terminal, shown)
      const shownAt = performance.now()
      const isQuiet = () => performance.now() - Math.max(lastAt, shownAt) >= QUIET_MS
      while (!isQuiet() && performance.now() - shownAt < DRAWING_MS) await sleep(50)
      if (terminal.exit) throw new Error(`ended at:\n${terminal.screen().text}`)
      const { canonical, echo } = terminal.lineModes()
      const state = { lineMode: canonical, echo, wait: terminal.readiness().wait, ...(!isQuiet() && { drawing: true }) }
      Object.assign(turns.at(-1), { state })
      if (name) writeRecording(name, { command: run, language, rows: ROWS, cols, turns })
      if (input === undefined) continue
      turns.at(-1).input = inCursorMode(terminal, input)
      turns.push({ output: [] })
      lastAt = performance.now()
      await terminal.input({ kind: 'raw', text: turns.at(-2).input })
    }
  } finally {
    await terminal.close()
    rmSync(scratch, { recursive: true })
  }
}

async function untilShown(terminal, shown) {
  const end = performance.now() + LONGEST_WAIT_MS
  const isShown = (text) => (typeof shown === 'string' ? text.includes(shown) : shown.test(text))
  while (!isShown(terminal.screen().text)) {
    if (terminal.exit || performance.now() > end) throw new Error(`never showed ${shown}:\n${terminal.screen().text}`)
    await sleep(100)
  }
}

const inCursorMode = (terminal, input) =>
  terminal.xterm().modes.applicationCursorKeysMode ? input.replace(/\x1b\[([A-D])/g, '\x1bO$1') : input

// Runs the README's first command on the real create-vue, and draws that run. The argument is the file to write.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import xterm from '@xterm/headless'
import { createVueModules } from '../test/recipes/support/downloads.js'
import { ROOT } from '../test/support/cache.js'
import { dimRow, drawAnimation, plainRow, rowsOf } from './animation/draw.mjs'

const COLS = 80
/** Only the bottom of the wizard's terminal is drawn, to keep the picture short. */
const ROWS = 12
const SECONDS = { command: 1.5, repaint: 0.45, end: 4 }

/** Gives what the command printed, and each of the wizard's repaints. */
function record(command) {
  const cwd = mkdtempSync(join(tmpdir(), 'animation-'))
  try {
    symlinkSync(createVueModules(), join(cwd, 'node_modules'))
    symlinkSync(join(ROOT, 'dist/cli.cjs'), join(cwd, 'dsh-expect'))
    const env = {
      PATH: cwd + delimiter + process.env.PATH,
      HOME: cwd,
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'scripts/animation/tap.cjs'))}`,
      ANIMATION_LOG: join(cwd, 'repaints'),
    }
    const printed = execFileSync('sh', ['-c', command], { cwd, env, encoding: 'utf8' })
    const lines = readFileSync(env.ANIMATION_LOG, 'utf8').trimEnd().split('\n')
    return { printed, repaints: lines.map((line) => JSON.parse(line).replaceAll(cwd, '~')) }
  } finally {
    rmSync(cwd, { recursive: true })
  }
}

async function screensOf(repaints) {
  const terminal = new xterm.Terminal({ cols: COLS, rows: 24, convertEol: true, allowProposedApi: true })
  const screens = []
  for (const repaint of repaints) {
    await new Promise((resolve) => terminal.write(repaint, resolve))
    const rows = rowsOf(terminal)
    const used = rows.findLastIndex((runs) => runs.some(({ text }) => text.trim())) + 1
    const screen = rows.slice(Math.max(0, used - ROWS)).slice(0, ROWS)
    if (used > 0 && !isDeepStrictEqual(screen, screens.at(-1))) screens.push(screen)
  }
  return screens
}

const [command] = /^dsh-expect exec (?:.*\\\n)*.*/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))
const { printed, repaints } = record(command)
const screens = await screensOf(repaints)

const frame = (seconds, result, screen) => ({
  seconds,
  rows: [
    ...`$ ${command}`.split('\n').map(plainRow),
    plainRow(result),
    dimRow("── the wizard's terminal, slowed down ".padEnd(COLS, '─')),
    ...screen,
  ],
})
const frames = [
  frame(SECONDS.command, '', Array(ROWS).fill([])),
  ...screens.map((screen) => frame(SECONDS.repaint, '', screen)),
  frame(SECONDS.end, printed.split('\n')[0], screens.at(-1)),
]
writeFileSync(process.argv[2] ?? join(ROOT, 'docs/images/wizard.svg'), drawAnimation(frames, COLS))

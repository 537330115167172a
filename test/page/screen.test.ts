import xterm from '@xterm/headless'
import { expect, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { eventually, GATE, release } from '../tools/support.js'
import { usePage } from './support/served.js'

const SECRET = 'correct-horse-battery'

function withSecret(settings) {
  vi.stubEnv('WORD', SECRET)
  return usePage({ secrets: ['WORD'], ...settings })
}

// The commands spell the secret in halves, since a command is on the page too.
test.each([
  ['in two chunks', `printf 'correct-ho'; ${GATE}; printf 'rse-battery'`],
  ['in two colours', `printf '\\033[31mcorrect-ho'; ${GATE}; printf '\\033[32mrse-battery'`],
  ['across a wrap', `printf '%75scorrect-ho' ''; ${GATE}; printf 'rse-battery'`],
  [
    'across a wrap with empty cells',
    `printf '%70scorrect-ho' ''; ${GATE}; printf '  rse-battery\\033[2K\\033[2Grse-battery'`,
  ],
  ['on the alternate screen', `printf '\\033[?1049h\\033[5;5Hcorrect-ho'; ${GATE}; printf 'rse-battery'`],
])('a secret %s is masked for one who watches, and for one who comes late', async (_, script) => {
  const { exec, watch, folder } = await withSecret()
  await exec({ cmd: `${script}; echo; echo done; read x`, wait_for: 'correct', yield_time_ms: 1000 })
  const early = await watch()
  await eventually(() => expect(early.frame).toBeDefined())
  const halfway = early.frame.text
  release(folder)
  const late = await early.shows('done').then(() => watch())
  await late.shows('done')
  for (const { frame } of [early, late]) expect(frame.text).toContain('***')
  expect(halfway + early.frame.text + late.frame.text).not.toMatch(/correct|battery/)
})

test('the end of a secret is not shown when its start has scrolled out of memory', async () => {
  const { exec, watch } = await withSecret()
  await exec({ cmd: `printf '%70scorrect-ho%s\\n' '' rse-battery; seq 70; read x` })
  const seen = await watch()
  await seen.shows('70')
  expect(seen.frame.text).not.toContain('battery')
})

test('the list gives the open question, and a frame holds only what is drawn', async () => {
  const { exec, watch } = await usePage()
  await exec({
    cmd: `printf '\\033]52;c;aGk=\\007\\033[?1004h\\033[?1h\\033[1;31mred\\033[m\\n'; select x in tea coffee; do :; done`,
  })
  const seen = await watch()
  await eventually(() =>
    expect(seen.terminals).toMatchObject([{ tone: 'waiting', question: { options: ['tea', 'coffee'] } }]),
  )
  await seen.shows('\x1b[31;1mred')
  expect(seen.frame.text).toContain('\x1b[?1h')
  expect(seen.frame.text).not.toMatch(/\x1b\]|1004/)
})

test.runIf(needs('whiptail', 'dialog')).each(['whiptail', 'dialog'])(
  'a frame draws %s cell for cell',
  async (program) => {
    const { exec, watch, sessions } = await usePage()
    await exec({ cmd: `seq 100; ${program} --menu Size 12 40 2 small 1G large 8G` })
    const seen = await watch()
    function cellsOf({ buffer: { active }, rows, cols }) {
      const describe = (cell) => `${cell.getChars() || ' '}${cell.getBgColor()}`
      const row = (line) => Array.from({ length: cols }, (_, x) => describe(line.getCell(x))).join()
      return [
        active.cursorX,
        active.cursorY,
        ...Array.from({ length: rows }, (_, y) => row(active.getLine(active.baseY + y))),
      ]
    }
    await seen.shows('8G')
    const { rows, cols, text } = seen.frame
    const browser = new xterm.Terminal({ rows, cols, allowProposedApi: true })
    await new Promise((resolve) => browser.write(text, resolve))
    expect(cellsOf(browser)).toEqual(cellsOf(sessions.all()[0].terminal.xterm()))
  },
)

test.runIf(needs('python3'))("a recipe's markers and helpers are not on the page", async () => {
  const { run, exec, watch, send } = await usePage()
  const { job_id } = await exec({ cmd: 'python3 -q' })
  const seen = await watch()
  await run({ recipe: 'python-repl', job_id, params: { commands: ['6 * 7'] } })
  const late = await watch()
  await late.shows('42')
  const { text } = await send('download?terminal=1')
  expect(text).toContain('42')
  expect(seen.all + late.all + text).not.toMatch(/n[0-9a-f]{16}|def mark/)
})

test('a browser that does not read holds no program up, and then gets the latest screen', async () => {
  const { exec, write, open, folder } = await usePage({ rows: 200, cols: 500 })
  const noise = 'for i in $(seq 150); do head -c 90000 /dev/urandom | base64 -w 0; sleep 0.02; done'
  const { job_id } = await exec({ cmd: `${GATE}; ${noise}; echo; echo finished; read x`, yield_time_ms: 0 })
  const stalled = await open('events?terminal=1')
  release(folder)
  expect((await write({ job_id })).tail).toContain('finished')

  let received = ''
  stalled.on('data', (chunk) => {
    received = (received + chunk).slice(-200_000)
  })
  await eventually(() => expect(received.includes('\\nfinished')).toBe(true))
})

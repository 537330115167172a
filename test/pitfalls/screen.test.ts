import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { node, open, sh, untilExit, untilShown } from '../support/terminals.js'
import { capturesOf, drive } from './support.js'

/** Prints `text` in raw mode, and then the first input as JSON. */
const asks = (text) =>
  node(`process.stdin.setRawMode(true).once('data', (got) => { console.log(JSON.stringify(String(got))); process.exit() })
  process.stdout.write(${JSON.stringify(text)})`)

const LAST_LINE = { expect: { regex: '(?<got>".*")\\n' } }

test.runIf(needs('dialog'))('dialog is reported with its screen, drawn in lines', async () => {
  const result = await drive(['dialog', '--yesno', 'Delete it?', '7', '30'], [{ expect: 'never' }])
  expect(result.status).toBe('yielded')
  expect(result.screen).toMatch(/┌─+┐\n *│ Delete it\? +│/)
})

test.runIf(needs('dialog'))('what follows dialog is ordinary output again', async () => {
  const { terminal } = open(sh('dialog --yesno Sure? 7 30; echo; printf "Name: "; read name'))
  await untilShown(terminal, 'Sure?')
  expect(terminal.fullScreen).toBe(true)
  await terminal.input({ kind: 'keys', keys: ['Enter'] })
  await untilShown(terminal, 'Name:')
  expect(terminal.fullScreen).toBe(false)
})

test.each(['✅', '🫠', '日', '🇩🇪'])('%s takes two columns on the screen, as the cursor report says', async (wide) => {
  expect(await capturesOf(asks(`${wide}\x1b[6n`), [LAST_LINE])).toEqual({ got: JSON.stringify('\x1b[1;3R') })
})

test('the screen shows the last whole frame while a synchronized update is open', async () => {
  const { terminal } = open(sh(String.raw`printf 'old\033[?2026h\rnew 12'; read x; printf '50\033[?2026l'`))
  await new Promise((resolve) => terminal.on('change', () => terminal.transcript.slice(0).includes('12') && resolve()))
  expect(terminal.screen().text).toBe('old')
  expect(terminal.readiness().settled).toBe(false)
  await terminal.input({ kind: 'raw', text: '\x04' })
  await untilExit(terminal)
  expect(terminal.screen().text).toBe('new 1250')
})

test('a synchronized update that is never closed is shown after a moment', async () => {
  const steps = [{ expect: { text: 'Ready', in: 'screen' }, keys: ['x'] }, LAST_LINE]
  expect(await capturesOf(asks('\x1b[?2026hReady'), steps)).toEqual({ got: '"x"' })
})

test.each([
  ['\x1b]4;1;?\x07', '\x1b]4;1;rgb:cdcd/0000/0000\x1b\\'],
  ['\x1b]4;67;?\x07', '\x1b]4;67;rgb:5f5f/8787/afaf\x1b\\'],
  ['\x1b]4;255;?\x07', '\x1b]4;255;rgb:eeee/eeee/eeee\x1b\\'],
  ['\x1b]4;1;#102030\x07\x1b]4;1;?\x07', '\x1b]4;1;rgb:1010/2020/3030\x1b\\'],
  ['\x1b]11;rgb:f/f/f\x07\x1b]111\x07\x1b]11;rm -r\x07\x1b]11;?\x07', '\x1b]11;rgb:0000/0000/0000\x1b\\'],
  ['\x1b[>5u\x1b[?u', '\x1b[?5u'],
])('%j is answered with %j', async (query, reply) => {
  expect(await capturesOf(asks(query), [LAST_LINE])).toEqual({ got: JSON.stringify(reply) })
})

test.each([
  ['\x1b[>1u', '\x1b[13;2u'],
  ['\x1b[>4;2m', '\x1b[27;2;13~'],
  ['', '\r'],
])('after %j, Shift+Enter is %j', async (request, bytes) => {
  const steps = [{ expect: '> ', keys: ['Shift+Enter'] }, LAST_LINE]
  expect(await capturesOf(asks(`${request}> `), steps)).toEqual({ got: JSON.stringify(bytes) })
})

test('a key with a count is pressed that often', async () => {
  const steps = [{ expect: '> ', keys: ['a*5', 'Ctrl+?*2', 'Enter'] }, LAST_LINE]
  expect(await capturesOf(sh(`printf '> '; read x; echo "\\"$x\\""`), steps)).toEqual({ got: '"aaa"' })
})

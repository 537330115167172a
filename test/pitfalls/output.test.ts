import { describe, expect, test } from 'vitest'
import { node, sh } from '../support/terminals.js'
import { capturesOf, drive } from './support.js'

const EVERYTHING = [{ expect: { exit: 0 }, capture: 'all' }]

/** Writes each byte on its own, so that reads end anywhere. */
const trickles = (text) =>
  node(`for (const byte of Buffer.from(${JSON.stringify(text)})) {
    fs.writeSync(1, Buffer.of(byte)); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
  }`)

test('a prompt is found through escapes of every family, and characters cut between reads', async () => {
  const text = '\x1b]0;title\x07\x1b[1;38;5;9mПа\x1b(B\x1b[mро\0\x1bP1$r\x1b\\ль\x1b[2C\x1b]8;;x\x1b\\🔑\x1b]8;;\x1b\\:'
  const steps = [{ expect: { regex: '(?<seen>Пароль  🔑:)' } }]
  expect(await capturesOf(trickles(text), steps)).toEqual({ seen: 'Пароль  🔑:' })
})

test.each([
  ['a carriage return', '10%\r55%\r100%\nok', '100%\nok'],
  ['blanks that erase', 'working...\r          \rdone', 'done'],
  ['a spinner', 'wait |\b/\b-\b \bok', 'wait ok'],
  ['cursor-up', 'a 1\nb 1\n\x1b[2A\x1b[2Ka 2\n\x1b[2Kb 2\n', 'a 2\nb 2'],
])('a capture holds the last form of what %s redraws', async (_, text, all) => {
  expect(await capturesOf(trickles(text), EVERYTHING)).toEqual({ all })
})

describe('a query is answered:', () => {
  const asks = (query, end) =>
    node(`process.stdin.setRawMode(true); let reply = ''
    process.stdin.on('data', (more) => {
      reply += more
      if (reply.endsWith(${JSON.stringify(end)})) { console.log(JSON.stringify(reply)); process.exit() }
    })
    process.stdout.write(${JSON.stringify(query)})`)

  test.each([
    ['cursor position', '\x1b[3;7H\x1b[6n', '\x1b[3;7R'],
    ['private cursor position', '\x1b[?6n', '\x1b[?1;1R'],
    ['status', '\x1b[5n', '\x1b[0n'],
    ['primary attributes', '\x1b[c', '\x1b[?1;2c'],
    ['secondary attributes', '\x1b[>c', '\x1b[>0;276;0c'],
    ['tertiary attributes', '\x1b[=c', '\x1bP!|00000000\x1b\\'],
    ['version', '\x1b[>q', '\x1bP>|dsh-expect\x1b\\'],
    ['a mode', '\x1b[?2004h\x1b[?2004$p', '\x1b[?2004;1$y'],
    ['a setting', '\x1bP$qr\x1b\\', '\x1bP1$r1;24r\x1b\\'],
    ['a capability', '\x1bP+q544e\x1b\\', '\x1bP0+r\x1b\\'],
    ['size in characters', '\x1b[18t', '\x1b[8;24;80t'],
    ['size in pixels', '\x1b[14t', '\x1b[4;384;640t'],
    ['foreground', '\x1b]10;?\x07', '\x1b]10;rgb:ffff/ffff/ffff\x1b\\'],
    ['background', '\x1b]11;?\x1b\\', '\x1b]11;rgb:0000/0000/0000\x1b\\'],
    ['palette', '\x1b]4;0;?\x07', '\x1b]4;0;rgb:0000/0000/0000\x1b\\'],
    ['the clipboard, as empty', '\x1b]52;c;eA==\x07\x1b]52;c;?\x07', '\x1b]52;c;\x1b\\'],
    ['the title, as empty', '\x1b]2;touch x\x07\x1b[21t', '\x1b]l\x1b\\'],
  ])('%s', async (_, query, reply) => {
    const { all } = await capturesOf(asks(query, reply.at(-1)), EVERYTHING)
    expect(JSON.parse(all)).toBe(reply)
  })
})

test('the last words of a flood are matched after the exit', async () => {
  const steps = [{ expect: { regex: '^(?<last>300000)\\n' } }]
  expect(await capturesOf(['seq', '300000'], steps)).toEqual({ last: '300000' })
})

test('a regex that would backtrack for ever ends', async () => {
  const steps = [{ cases: [{ expect: { regex: '^(a+)+\\n' }, fail: 'matched' }, { expect: { exit: 0 } }] }]
  expect(await capturesOf(['echo', `${'a'.repeat(2000)}!`], steps)).toEqual({})
})

test('death by a signal is no success', async () => {
  const result = await drive(sh('echo fine; kill -KILL $$'), [{ expect: 'fine' }])
  expect(result).toMatchObject({ status: 'failed', reason: 'killed', signal: 'SIGKILL' })
  expect(result).not.toHaveProperty('exit_code')
})

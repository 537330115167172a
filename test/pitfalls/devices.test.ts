import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { blocksOf, pageOf } from '../docs/examples.js'
import { folderWith } from '../engine/recipe/support.js'
import { runCli } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { open, sh } from '../support/terminals.js'
import { capturesOf } from './support.js'

const EVERYTHING = { expect: { exit: 0 }, capture: 'all' }

const GBK_LOGIN = {
  'login.py': `import sys, termios
user = input('请输入用户名: ')
flags = termios.tcgetattr(0); flags[3] &= ~termios.ECHO; termios.tcsetattr(0, termios.TCSANOW, flags)
password = input('密码: ')
print('\\n欢迎, %s (%s)' % (user, password))
sys.exit((user, password) != ('张三', '芝麻开门'))`,
  'login.yaml': `params: { password: { secret: true } }
spawn: [python3, login.py]
env: { PYTHONIOENCODING: gbk }
encoding: gbk
steps:
  - { expect: "用户名:", send: 张三 }
  - { expect: "密码:", send: "\${{ password }}" }
  - { expect: { exit: 0 }, capture: greeting }`,
}

test.runIf(needs('python3'))('a GBK program is logged in to, and its recording replays', async () => {
  const options = { cwd: folderWith(GBK_LOGIN), env: { WORD: '芝麻开门' } }
  const run = await runCli(['run', 'login.yaml', '--secret', 'password=WORD', '--cast', 'a.cast', '--json'], options)
  expect(JSON.parse(run.stdout)).toMatchObject({ status: 'completed', captures: { greeting: '欢迎, 张三 (***)' } })
  const cast = readFileSync(join(options.cwd, 'a.cast'), 'utf8')
  expect(cast).toContain('用户名')
  expect(cast).not.toContain('芝麻')
  expect(await runCli(['test', 'login.yaml', '--cast', 'a.cast'], options)).toMatchObject({ code: 0 })
})

test('latin1 gives every high byte as it is, both ways', async () => {
  const bytes = Buffer.from(Array.from({ length: 128 }, (_, index) => 128 + index))
  const cwd = folderWith({ bytes })
  const steps = [{ expect: '> ', send: 'ÿ°' }, EVERYTHING]
  const script = "printf '> '; head -n1 > got; printf a; cat bytes; printf z"
  expect(await capturesOf(sh(script), steps, { cwd, encoding: 'latin1' })).toEqual({
    all: `a${bytes.toString('latin1')}z`,
  })
  expect(readFileSync(join(cwd, 'got'), 'hex')).toBe('ffb00a')
})

// It echoes at about 1200 baud, ends its lines in CR alone, and loses what arrives while it stores a line.
const CONSOLE = `const { setTimeout: sleep } = require('node:timers/promises')
let [line, deaf, work] = ['', false, Promise.resolve()]
process.stdin.on('data', (bytes) => {
  for (const key of String(bytes)) {
    if (deaf) continue
    deaf = key === '\\r'
    work = work.then(() => take(key))
  }
})
async function take(key) {
  await sleep(8)
  process.stdout.write(key)
  if (key !== '\\r') return (line += key)
  if (line) require('node:fs').appendFileSync('flash', line + '\\n')
  await sleep(100)
  process.stdout.write(line ? 'OK ' + line.length + '\\rboot> ' : 'boot> ')
  ;[line, deaf] = ['', false]
}`

const UPLOAD = blocksOf(pageOf('devices.md')).find(({ file }) => file === 'upload.yaml').text

test.runIf(needs('socat'))("a file's lines reach a slow serial console whole", async () => {
  const lines = ['setenv ipaddr 192.0.2.7', `setenv bootargs ${'quiet '.repeat(20)}ro`, 'echo "$boot> x"', 'saveenv']
  const file = `${lines.join('\n')}\n`
  const cwd = folderWith({ 'console.cjs': CONSOLE, 'upload.yaml': UPLOAD, 'boot.txt': file })
  open(['socat', 'PTY,link=tty,rawer', `EXEC:${process.execPath} console.cjs`], { cwd })
  await vi.waitUntil(() => existsSync(join(cwd, 'tty')), { timeout: 30_000 })
  const run = await runCli(['run', 'upload.yaml', 'port=tty', '--file', 'lines=boot.txt', '--json'], { cwd })
  expect(JSON.parse(run.stdout || '{}'), run.stderr).toMatchObject({
    status: 'completed',
    captures: { replies: lines.map((line) => `OK ${line.length}`) },
  })
  expect(readFileSync(join(cwd, 'flash'), 'utf8')).toBe(file)
})

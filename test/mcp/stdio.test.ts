import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { CLI, runCli } from '../support/cli.js'
import { scratch } from '../support/scratch.js'
import { eventually, isAlive } from '../tools/support.js'
import { PATIENT } from './support.js'

/** The server without the SDK's client, which would hide how the process ends. */
function start() {
  const [folder, temporary] = [scratch(), scratch()]
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: temporary }
  const server = spawn(CLI, ['mcp'], { cwd: folder, env, stdio: ['pipe', 'pipe', 'inherit'] })
  onTestFinished(() => server.kill())
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]()
  let id = 0
  const send = (method, params) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`)
  const exec = (input) => send('tools/call', { name: 'exec_command', arguments: { ...input, ...PATIENT } })
  return { server, folder, temporary, send, exec, receive: async () => JSON.parse((await lines.next()).value) }
}

const ENDINGS = {
  'the end of its input': ({ server }) => server.stdin.end(),
  'a client that reads no more': ({ server, send }) => {
    server.stdout.destroy()
    send('ping')
  },
  ...Object.fromEntries(['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => [name, ({ server }) => server.kill(name)])),
}

test.each(Object.keys(ENDINGS))('on %s, the server ends every process and removes its files', async (ending) => {
  const started = start()
  const { server, folder, temporary, exec, receive } = started
  exec({ cmd: 'trap "" HUP TERM; echo $$ >> pids; seq 400000; read line' })
  exec({ cmd: 'echo $$ >> pids', keep_shell: true })
  exec({ cmd: 'trap "" HUP; sleep 1000 >/dev/null 2>&1 & echo $! >> pids' })
  for (let answers = 0; answers < 3; answers++) await receive()
  exec({ cmd: 'echo $$ >> pids; exec sleep 1000' })
  const pids = () => readFileSync(join(folder, 'pids'), 'utf8').trim().split('\n')
  await eventually(() => expect(pids().filter(isAlive)).toHaveLength(4))
  expect(readdirSync(temporary)).toHaveLength(1)

  ENDINGS[ending](started)
  expect(await once(server, 'exit')).toEqual([0, null])
  expect(pids().filter(isAlive)).toEqual([])
  expect(readdirSync(temporary)).toEqual([])
})

test('a line that is no message is skipped', async () => {
  const { server, send, receive } = start()
  server.stdin.write('{"jsonrpc":\n\n[]\n')
  send('ping')
  expect(await receive()).toEqual({ jsonrpc: '2.0', id: 1, result: {} })
})

test('--allow-secret refuses a value without repeating it, and warns of a name that is not set', async () => {
  expect(await runCli(['mcp', '--allow-secret', 'NAME=hunter2'])).toMatchObject({
    code: 2,
    stderr: 'dsh-expect: --allow-secret takes the name of one environment variable, not its value.\n',
  })
  expect(await runCli(['mcp', '--allow-secret', 'NOT_SET_HERE'])).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('NOT_SET_HERE is allowed as a secret, but is not set'),
  })
})

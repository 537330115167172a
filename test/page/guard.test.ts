import { expect, test } from 'vitest'
import { ASKER } from '../tools/support.js'
import { usePage } from './support/served.js'

const END = JSON.stringify({ action: 'end' })

test('a request needs the token, a loopback Host and our own Origin', async () => {
  const { exec, write, send, origin, link } = await usePage()
  const { job_id } = await exec(ASKER)
  const end = (headers, path = 'terminals/1') => send(path, { method: 'POST', body: END, headers })
  const token = link.split('/').at(-2)
  const refused = await Promise.all([
    ...['../', '../page.js', '../events', `../${token.slice(1)}/`, `../${token}0/`, `../?token=${token}`].map((path) =>
      send(path),
    ),
    ...['rebound.example', 'localhost.example', '127.0.0.1.example'].map((host) => send('', { headers: { host } })),
    send('events', { headers: { origin: 'http://other.example' } }),
    end({ origin }, '../x/terminals/1'),
    end({ origin: 'http://rebound.example', host: 'rebound.example' }),
    ...['null', 'http://127.0.0.1:1', origin.replace('127.0.0.1', 'localhost')].map((other) => end({ origin: other })),
    end({}),
  ])
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403))
  expect(JSON.stringify(refused)).not.toContain(token)
  expect((await write({ job_id })).status).toBe('waiting')

  expect((await end({ host: 'localhost:9000', origin: 'http://localhost:9000' })).status).toBe(200)
  expect((await write({ job_id })).status).toBe('exited')
})

test('the page forbids framing and anything from outside, and serves no other file', async () => {
  const { send } = await usePage()
  const { headers } = await send('')
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/)
  expect(headers).toMatchObject({ 'x-frame-options': 'DENY', 'referrer-policy': 'no-referrer' })
  expect((await send('..%2F..%2Fpackage.json')).status).toBe(404)
})

test('bad input is refused by name, and types nothing', async () => {
  const { exec, write, act, post, send, origin } = await usePage()
  const { job_id } = await exec(ASKER)
  const refusals = [
    await act({ action: 'type', text: 'x\r' }),
    await act({ action: 'take' }, 9),
    await act({ action: 'answer', request: 'old', text: 'x' }),
    await act(null),
    await act({ action: 'type', text: 'x'.repeat(2 ** 23) }),
    await send('terminals/1', { method: 'POST', headers: { origin }, body: 'hunter2' }),
    await post('shells', { path: '/bin/ls' }),
  ]
  expect(refusals.map(({ status, text }) => `${status} ${text}`)).toEqual([
    '400 Take the keyboard first.',
    '400 That terminal is gone.',
    '400 That question has closed, so nothing was typed.',
    '400 That is no action on a terminal.',
    '400 That is more than 4 MB, so none of it was typed.',
    '400 The request is not JSON.',
    '400 That is not one of the installed shells.',
  ])
  expect(await write({ job_id })).toMatchObject({ status: 'waiting', output: '' })
})

test('a command that comes across the link does not hand it to the agent', async () => {
  const { exec, link } = await usePage()
  expect((await exec({ cmd: `echo ${link}` })).output).toMatch(/\/dsh-expect\/\*\*\*\/\n$/)
})

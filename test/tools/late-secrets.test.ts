import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { drawScreen } from '../../src/page/frame.js'
import { Keyboard } from '../../src/sessions/keyboard.js'
import { maskedGrid } from '../../src/terminal/screen/masked-grid.js'
import { scratch } from '../support/scratch.js'
import { eventually, numbers, readToEnd, recipeFor, useTools } from './support.js'

const TOKEN = 'tok_9f8e7d6c5b4a'
const TAKES_TOKEN = { expect: { regex: 'token (?<token>\\S+) ends' }, secret: true }

function useToken(settings) {
  const tools = useTools({ spillDir: scratch(), ...settings })
  writeFileSync(join(tools.folder, 'token'), TOKEN)
  const learn = () => tools.run({ source: recipeFor('echo "token $(cat token) ends"', { steps: [TAKES_TOKEN] }) })
  return { ...tools, learn }
}

test('a copy from before a secret was known is masked in the spill file, searches, pages and the screen', async () => {
  const { exec, write, manage, learn } = useToken({ maxOutputBytes: 1000 })
  const cmd = 'for n in 1 2 3; do echo "copy $(cat token)"; seq 2000; done; echo "last $(cat token)"; read x'
  const first = await exec({ cmd, max_output_tokens: 100 })
  const { job_id, spill_path } = first
  expect(readFileSync(spill_path, 'utf8')).toContain(TOKEN)
  await learn()
  const whole = `${`copy ***\n${numbers(2000)}`.repeat(3)}last ***\n`
  expect(readFileSync(spill_path, 'utf8')).toBe(whole)
  const found = await manage({ action: 'search', job_id, pattern: 'copy|last|tok_' })
  expect([found.output, found.unsearched_bytes]).toEqual([
    '1:copy ***\n2002:copy ***\n4003:copy ***\n6004:last ***\n',
    undefined,
  ])
  const second = await write({ job_id, screen: true, chars: '\x04', max_output_tokens: 100 })
  expect(second.screen).toContain('last ***')
  expect(first.output.replace(TOKEN, '***') + (await readToEnd(second, write)).output).toBe(whole)
})

test('a stored copy is found though it holds a secret that was known earlier', async () => {
  const { exec, manage, learn } = useToken({ secrets: ['PART'] })
  vi.stubEnv('PART', '7d6c')
  const { job_id } = await exec({ cmd: 'cat token; echo; read x' })
  await learn()
  expect((await manage({ action: 'peek', job_id })).output).toBe('***\n')
})

test("one caller's secret is masked on its later terminals, and on no other caller's", async () => {
  const { exec, learn, openCaller } = useToken()
  await learn()
  expect((await exec({ cmd: 'cat token' })).output).toBe('***')
  expect((await openCaller().exec({ cmd: 'cat token' })).output).toBe(TOKEN)
})

test('no tool and no page shows the output of a paused secret step, until it has made its capture', async () => {
  const { run, write, manage, draft, sessions } = useToken()
  const script = 'read -p "Name: " x; printf "token $(cat token)"; read -p " Sure? " x; echo "token $(cat token) ends"'
  const source = recipeFor(script, { steps: [{ expect: 'Name:', send: 'Ada' }, TAKES_TOKEN] })
  const paused = await run({ source })
  const { job_id } = paused
  expect(paused).toMatchObject({ status: 'yielded', hint: expect.stringContaining('secret') })
  const looks = [
    paused,
    await write({ job_id, screen: true }),
    await manage({ action: 'peek', job_id }),
    await manage({ action: 'search', job_id, pattern: '.' }),
    drawScreen(sessions.find(job_id).terminal),
    maskedGrid(sessions.find(job_id).terminal).rows.map(({ text }) => text),
  ]
  expect(looks[3].output).toContain('Name: ')
  expect((await run({ job_id, answer: 'y' })).output).toContain('token *** Sure? y\ntoken *** ends')
  expect(JSON.stringify([looks, await draft({ job_id })])).not.toMatch(/tok_|9f8e|5b4a/)
})

test('a terminal that outlives a failed secret step never shows that output, and shows what follows', async () => {
  const { exec, run, write } = useToken()
  const { job_id } = await exec({ cmd: 'read x; cat token; echo; echo refused; read x; echo later; read x' })
  const steps = [{ send: '' }, { cases: [TAKES_TOKEN, { expect: 'refused', fail: 'No token.' }] }]
  const failed = await run({ job_id, source: JSON.stringify({ steps }) })
  const next = await write({ job_id, chars: '\n', screen: true })
  expect([failed.message, next.output]).toEqual(['No token.', expect.stringContaining('later')])
  expect(JSON.stringify([failed, next])).not.toMatch(/tok_|9f8e|5b4a/)
})

test('an error that cuts a long secret short shows none of it', async () => {
  const { run, folder } = useTools({ secrets: ['LONG'] })
  const secret = `ghp_${'Zq81'.repeat(30)}`
  vi.stubEnv('LONG', secret)
  writeFileSync(join(folder, 'r.yaml'), `steps: [{ sleep: "in ${secret}" }]`)
  await expect(run({ recipe: 'r.yaml' })).rejects.toThrow('"in ***"')
})

test.each([
  ['Ctrl+W', 'read -s -p "Password: " p', 'wrong\x17plum-granite\r', 'plum-granite'],
  ['Ctrl+W after a dash', 'read -s -p "Password: " p', 'plum-wrong\x17granite\r', 'plum-granite'],
  ['Ctrl+W in a line editor', 'stty -echo; read -e -p "Password: " p', 'a-b\x17plum-granite\r', 'plum-granite'],
  ['arrows in a line editor', 'stty -echo; read -e -p "Password: " p', 'granite\x01plum-\r', 'plum-granite'],
])('a password that the person corrects with %s is masked', async (_, ask, keys, password) => {
  const { exec, write, sessions, folder } = useTools()
  const { job_id } = await exec({ cmd: `${ask}; printf %s "$p" > typed; echo "got $p."`, shell: 'bash' })
  const session = sessions.find(job_id)
  const keyboard = new Keyboard(session, sessions)
  keyboard.take()
  for (const key of keys) await keyboard.type(key)
  await eventually(() => expect(session.exit).toBeDefined())
  expect(readFileSync(join(folder, 'typed'), 'utf8')).toBe(password)
  expect((await write({ job_id })).output).toContain('got ***.')
})

test('a short text that a secret step captures is masked in its run alone', async () => {
  const { exec, run } = useToken()
  const steps = [{ expect: { regex: 'code (?<code>\\d)\\n' }, secret: true }]
  expect((await run({ source: recipeFor('echo code 0', { steps }) })).output).toBe('code ***\n')
  expect((await exec({ cmd: 'echo 100' })).output).toBe('100\n')
})

test('a draft has no secret that became known after its prompt was answered', async () => {
  const { exec, write, draft, learn } = useToken()
  const { job_id } = await exec({ cmd: 'read -p "Name for $(cat token): " x; read x' })
  await write({ job_id, chars: 'Ada\n' })
  await learn()
  expect((await draft({ job_id })).yaml).not.toContain(TOKEN)
})

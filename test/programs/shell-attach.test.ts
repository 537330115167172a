import { spawn } from 'node-pty'
import { expect, test } from 'vitest'
import { isRunning, shellWith, WIZARD } from '../cli/held.js'
import { atTerminal, eventually } from '../cli/support.js'

const ESCAPE = '\x1d'

test('a person attaches, types a password that stays masked, and the agent is told', async () => {
  const { sh, file, cwd, env } = shellWith({ 'setup.sh': `${WIZARD}; stty size; read -p 'More? ' x; stty size > size` })
  await sh('dsh-expect exec --name setup --answer name=shop --answer region=eu-west -- bash setup.sh')
  const person = atTerminal('attach setup', { cwd, env, rows: 30, cols: 90 })
  await person.sees(/keyboard is yours.*Project name: shop.*Password:$/s)
  expect(await sh('dsh-expect send setup x')).toMatchObject({ code: 2, stderr: expect.stringContaining('read setup`') })
  person.type('plum-4-granite\r')
  await person.sees(/using \*\*\*\n30 90\nMore\?$/)
  person.type(ESCAPE)
  expect(await person.exitCode()).toBe(0)

  const { stdout } = await sh('dsh-expect read setup')
  expect(stdout).toMatch(/using \*\*\*.*The user took the keyboard.*handed the keyboard back/s)
  await sh('dsh-expect send setup no --timeout 1m')
  expect([file('got'), file('size')]).toEqual(['shop,eu-west,plum-4-granite\n', '24 80\n'])
})

test('a full screen is drawn for one who comes late, a second takes over, and a hang-up gives the keyboard back', async () => {
  const { sh, cwd, env } = shellWith({ 'full.sh': `printf '\\033[?1049h\\033[5;10HIn the middle'; read x` })
  await sh('dsh-expect exec --name full --wait-for middle --timeout 1m -- bash full.sh')
  const first = atTerminal('attach full', { cwd, env })
  await first.sees(/^\n{4} {9}In the middle/)
  const second = atTerminal('attach full', { cwd: shellWith().cwd, env })
  await second.sees(/In the middle/)
  await first.sees(/taken elsewhere/)
  expect([await first.exitCode(), first.display.buffer.active.type]).toEqual([0, 'normal'])

  second.kill('SIGHUP')
  expect(await second.exitCode()).toBe(129)
  expect(second.display.buffer.active.type).toBe('normal')
  await eventually(async () => expect((await sh("dsh-expect send full '' --timeout 1m")).code).toBe(0))
})

test('a person whose terminal goes away leaves the program running', async () => {
  const { sh, cwd, env, file } = shellWith()
  await sh(`dsh-expect exec --name ask --timeout 1m -- bash -c 'read -p "Name: " name; echo $name > got'`)
  // In a session of its own it gets no SIGHUP, and sees only that its input has ended.
  const args = ['-c', 'echo $$ > pid; exec dsh-expect attach ask']
  const person = spawn('setsid', ['--fork', '--wait', 'sh', ...args], { cwd, env })
  await new Promise((resolve) => person.onData((text) => text.includes('yours') && resolve()))
  person.destroy()
  await eventually(() => expect(isRunning(file('pid'))).toBe(false))
  expect([(await sh('dsh-expect send ask Ada --timeout 1m')).code, file('got')]).toEqual([0, 'Ada\n'])
})

test('on a terminal, exec hands over at a question that it cannot answer', async () => {
  const { sh, file, cwd, env } = shellWith({ 'setup.sh': `${WIZARD}; exit 5` })
  const person = atTerminal('exec --answer name=shop --answer region=eu-west -- bash setup.sh', { cwd, env })
  await person.sees(/keyboard is yours.*\nPassword:$/)
  person.type('plum-4-granite\r')
  expect(await person.exitCode()).toBe(1)
  expect(person.text().match(/using \*\*\*|plum|The user|dsh-expect send/g)).toEqual(['using ***'])
  expect([file('got'), (await sh('dsh-expect sessions')).stdout]).toEqual([
    'shop,eu-west,plum-4-granite\n',
    '(no terminals)\n',
  ])
})

test.each([
  ['Ada\r', 0, 'Ada,Graz\n'],
  ['', 3, undefined],
])('after %j and the escape key, exec exits %i', async (keys, code, got) => {
  const { file, cwd, env } = shellWith({ 'ask.sh': `read -p 'Name: ' a; read -p 'Town: ' b; echo $a,$b > got` })
  const person = atTerminal('exec --answer town=Graz -- bash ask.sh', { cwd, env })
  await person.sees(/keyboard is yours/)
  person.type(keys + ESCAPE)
  expect([await person.exitCode(), file('got')]).toEqual([code, got])
})

test('open gives a link to the live page of a held terminal', async () => {
  const { sh, cwd } = shellWith({ 'setup.sh': WIZARD })
  await sh('dsh-expect exec --name setup --timeout 1m -- bash setup.sh')
  const [link, about] = (await sh('dsh-expect open')).stdout.trim().split('  ')
  expect(about).toBe(`setup in ${cwd}`)
  let events = ''
  for await (const chunk of (await fetch(`${link}events`)).body) {
    events += Buffer.from(chunk)
    if (events.includes('Project name')) break
  }
  expect(events).toContain('"jobId":"setup"')
})

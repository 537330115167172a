import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { TERMINAL_HELP } from '../../src/cli/client/help.js'
import { describeCommand } from '../../src/cli/help.js'
import { isRunning, shellWith, WIZARD } from '../cli/held.js'
import { eventually } from '../cli/support.js'
import { blocksOf, commandsOf, pageOf } from '../docs/examples.js'
import { ROOT } from '../support/cache.js'

const has = (part) => expect.stringContaining(part)
const PATIENT = '--timeout 1m'
const next = ({ stdout }) => /`(dsh-expect send [^`]+)`/.exec(stdout)[1]

describe('exec and send', () => {
  test('one command answers a wizard, and leaves neither a holder nor the secret behind', async () => {
    const script = `${WIZARD}; echo $PPID > holder; cat /proc/$PPID/{environ,cmdline} > seen; env >> seen; grep -r plum "$TMPDIR" >> seen; true`
    const { sh, file, registry } = shellWith({ 'setup.sh': script }, { PW: 'plum-4-granite' })
    const answers = `--secret password=PW --answer region=eu-west --answer 'project name=a=b'`
    expect(await sh(`dsh-expect exec ${answers} -- bash setup.sh`)).toMatchObject({ code: 0, stdout: has('using ***') })
    expect(file('got')).toBe('a=b,eu-west,plum-4-granite\n')
    expect(file('seen')).toContain('DSH_HOME')
    expect(file('seen')).not.toContain('plum')
    expect(readdirSync(registry())).toEqual([])
    await eventually(() => expect(isRunning(file('holder'))).toBe(false))
  })

  test('the advice of each result is the next command, and what was typed becomes a recipe', async () => {
    const { sh, file } = shellWith({ 'setup.sh': WIZARD })
    const first = await sh(`dsh-expect exec --name setup ${PATIENT} -- bash setup.sh`)
    const second = await sh(`${next(first).replace('TEXT', 'shop')} ${PATIENT}`)
    const third = await sh(`${next(second).replace('LABEL', 'eu-west')} ${PATIENT}`)
    const last = await sh(`LATE=plum-4-granite ${next(third).replace('VARIABLE', 'LATE')} ${PATIENT} --json`)
    expect([first.code, second.code, third.code, last.code]).toEqual([3, 3, 3, 0])
    expect(JSON.parse(last.stdout)).toMatchObject({ status: 'exited', exit_code: 0, output: has('using ***') })
    expect(file('got')).toBe('shop,eu-west,plum-4-granite\n')

    expect((await sh('dsh-expect sessions')).stdout).toBe('(no terminals)\n')
    expect(await sh('dsh-expect send setup more')).toMatchObject({ code: 1, stdout: has('not typed') })
    await sh('mkdir other; cd other; dsh-expect draft setup --save shop')
    expect(file('other/.dsh/recipes/shop.yaml')).toMatch(/eu-west.*spawn: \[ ?bash, setup.sh/s)
    expect((await sh('dsh-expect exec --name setup -- true')).code).toBe(0)
  })

  test("the program has its caller's arguments, folder and environment, and the holder none of its pipes", async () => {
    const { sh, cwd } = shellWith()
    const program = `node -e 'console.log(process.argv[1], process.cwd(), process.env["a.b"], "end"); setTimeout(() => {}, 1e6)' '$(x) y'`
    const exec = `env a.b=odd dsh-expect exec --wait-for end ${PATIENT} -- ${program}`
    const { stdout } = await sh(`mkdir sub; cd sub; echo "$(${exec} 2>&1 3>&1 77>&1)"`)
    expect(stdout).toContain(`$(x) y ${cwd}/sub odd end`)
    const [, name] = /\[job_id: (node-\w+)\]/.exec(stdout)
    expect(await sh(`dsh-expect read ${name} --search 'y /'`)).toMatchObject({ code: 0, stdout: has('odd end') })
    expect((await sh(`dsh-expect read ${name} --wait-for never --timeout 0`)).code).toBe(4)
  })

  test('answers repeat, take defaults, and wait for the next command', async () => {
    const ask = ['Add a.txt? [y/n]', 'Add b.txt? [y/n]', 'Port [80]:', 'Name:', 'Town:']
    const { sh, file } = shellWith({
      'ask.sh': ask.map((each) => `read -p '${each} ' x; echo -n $x, >> got`).join('\n'),
    })
    const first = await sh('dsh-expect exec --name ask --repeat add=yes --answer town=Graz --defaults -- bash ask.sh')
    expect(first).toMatchObject({ code: 3, stdout: has('--reuse-answers') })
    expect([(await sh('dsh-expect send ask Ada --reuse-answers')).code, file('got')]).toEqual([0, 'y,y,,Ada,Graz,'])
  })

  test('the advice at a prefilled field replaces what it holds', async () => {
    const { sh, file } = shellWith({ 'ask.sh': `read -e -p 'Name: ' a; read -e -i 80 -p 'Port: ' b; echo $b > got` })
    expect((await sh(`dsh-expect exec --name ask ${PATIENT} -- bash ask.sh`)).stdout).not.toContain('holds')
    const asked = await sh('dsh-expect send ask Ada')
    expect([(await sh(next(asked).replace('TEXT', '8080'))).code, file('got')]).toEqual([0, '8080\n'])
  })

  test('answers that a time-out has left are offered at once, and again at their question', async () => {
    const { sh, file } = shellWith({
      'ask.sh': `until [ -e gate ]; do sleep 0.05; done; read -p 'Town: ' a; echo $a > got`,
    })
    const late = await sh('dsh-expect exec --name ask --answer town=Graz --timeout 0 -- bash ask.sh')
    expect(late.stdout.match(/`.*?`/g)).toEqual(['`dsh-expect send ask --reuse-answers`'])
    const asked = await sh(`touch gate; dsh-expect read ask ${PATIENT}`)
    expect([(await sh(next(asked))).code, file('got')]).toEqual([0, 'Graz\n'])
  })

  test('send waits for a program that works in silence', async () => {
    const { sh, file } = shellWith({ 'ask.sh': `read -p 'Name: ' a; sleep 1.5; echo $a > got` })
    await sh(`dsh-expect exec --name ask ${PATIENT} -- bash ask.sh`)
    expect([(await sh('dsh-expect send ask -- -1')).code, file('got')]).toEqual([0, '-1\n'])
  })

  test('editors are answered in turn, and an edit that none asks for fails the command', async () => {
    const { sh, file } = shellWith({ text: '\uFEFFOne\r\nTwo\r\n', first: 'old\n', second: 'a=1 b=2\n' })
    const edits = '--edit text --replace a=1 --with a=3 --replace b=2 --with ""'
    expect((await sh(`dsh-expect exec ${edits} -- sh -c '$EDITOR first && $EDITOR second'`)).code).toBe(0)
    expect([file('first'), file('second')]).toEqual(['One\nTwo\n', 'a=3 \n'])
    expect(await sh('dsh-expect exec --edit text -- true')).toMatchObject({ code: 1, stderr: has('No editor asked') })
  })

  test('keys may be given as words or with commas, and are never typed as text', async () => {
    const { sh, file } = shellWith()
    await sh(`dsh-expect exec --name keys --wait-for go ${PATIENT} -- sh -c 'stty raw; echo go; head -c 10 > got'`)
    expect((await sh(`dsh-expect send keys --type=-x --keys Up,Tab , 'a b' Enter ${PATIENT}`)).code).toBe(0)
    expect(file('got')).toBe('-x\x1b[A\t,ab\r')
  })
})

test('a click reaches a full screen, on which --wait-for also finds what was drawn before', async () => {
  const { sh, file } = shellWith({
    'full.sh': `stty raw -echo; printf '\\033[?1049h\\033[?1000h\\033[?1006h\\033[3;5HX'; head -c 9 > got`,
  })
  await sh(`dsh-expect exec --name full ${PATIENT} -- sh full.sh`)
  expect((await sh(`dsh-expect read full --wait-for X ${PATIENT}`)).code).toBe(0)
  await sh(`dsh-expect send full --click X ${PATIENT}`)
  expect(file('got')).toBe('\x1b[<0;5;3M')
})

test('screenshot writes the format that the name of its file says', async () => {
  const { sh, file } = shellWith()
  await sh(`dsh-expect exec --name art ${PATIENT} -- echo Q`)
  await sh('dsh-expect screenshot art a.svg; dsh-expect screenshot art b.PNG')
  expect([file('a.svg'), file('b.PNG').slice(1, 4)]).toEqual([expect.stringMatching(/^<svg.*>Q</s), 'PNG'])
  expect((await sh('dsh-expect screenshot art c.jpg')).code).toBe(2)
})

describe('nothing is lost', () => {
  test('when the command is killed with its children, or cannot write', async () => {
    const { sh } = shellWith({ 'slow.sh': 'echo first; touch up; until [ -e gate ]; do sleep 0.05; done; echo second' })
    const started = `dsh-expect exec --name slow --timeout none -- sh slow.sh & until [ -e up ]; do sleep 0.05; done`
    await sh(`${started}; kill -9 $(cat /proc/$!/task/*/children) $!; touch gate`)
    expect(await sh(`dsh-expect read slow ${PATIENT} > /dev/full`)).toMatchObject({ code: 1, stderr: has('ENOSPC') })
    expect(await sh('dsh-expect exec --name slow -- true')).toMatchObject({ code: 2, stderr: has('has not been read') })
    expect(await sh('dsh-expect read slow')).toMatchObject({ code: 0, stdout: has('first\nsecond\n') })
  })

  test('when an ended program has more than a page of output', async () => {
    const { sh, registry } = shellWith()
    let page = JSON.parse((await sh(`dsh-expect exec --json ${PATIENT} -- seq 9000`)).stdout)
    let { output } = page
    expect(page.truncated).toBe(true)
    while (page.truncated) {
      page = JSON.parse((await sh(`dsh-expect read ${page.job_id} --json`)).stdout)
      output += page.output
    }
    expect(output).toBe((await sh('seq 9000')).stdout)
    expect(readdirSync(registry())).toEqual([])
  })

  test.each(['goes', 'dies'])('a daemon stays when the holder that started it %s', async (how) => {
    const { sh, file } = shellWith({
      'up.sh': `echo $PPID > holder; setsid -w sh -c 'sleep 100 >&- 2>&- & echo $! > pid'; $1`,
    })
    await sh(`dsh-expect exec ${PATIENT} -- sh up.sh ${how === 'dies' ? 'cat' : ''}`)
    if (how === 'dies') await sh('kill -9 $(cat holder); dsh-expect close --all')
    await eventually(() => expect(isRunning(file('holder'))).toBe(false))
    expect(isRunning(file('pid'))).toBe(true)
    process.kill(Number(file('pid')))
  })
})

describe('names', () => {
  const SERVER = { 'serve.sh': `trap '' HUP; echo $PPID > holder; echo $$ > pid; echo up; exec sleep 100` }
  const serve = (name) => `dsh-expect exec --name ${name} --wait-for up ${PATIENT} -- sh "$HOME/work/serve.sh"`

  test('a holder that died is reported, its program is ended, and its name is free', async () => {
    const { sh, file, registry } = shellWith(SERVER)
    const kill = async () => {
      process.kill(Number(file('holder')), 'SIGKILL')
      await eventually(() => expect(isRunning(file('holder'))).toBe(false))
      return file('pid')
    }
    await sh(serve('dev'))
    const first = await kill()
    expect((await sh(serve('dev'))).code).toBe(0)
    const second = await kill()
    expect(await sh('dsh-expect send dev x')).toMatchObject({ code: 1, stderr: expect.stringMatching(/has died.*MCP/) })
    expect([isRunning(first), isRunning(second), readdirSync(registry())]).toEqual([false, false, []])
  })

  test('close ends those that it knows, and names the others', async () => {
    const { sh, file } = shellWith(SERVER)
    await sh(serve('dev'))
    expect(await sh('dsh-expect close nosuch dev')).toMatchObject({ code: 2, stderr: has('no terminal called nosuch') })
    expect(isRunning(file('pid'))).toBe(false)
  })

  test('of several commands that want one name, one gets it', async () => {
    const { sh, file } = shellWith()
    const exec = `dsh-expect exec --name one --wait-for up ${PATIENT} -- sh -c 'echo >> starts; echo up; exec sleep 100'`
    const results = await Promise.all([sh(exec), sh(exec), sh(exec)])
    expect([results.map(({ code }) => code).sort(), file('starts')]).toEqual([[0, 2, 2], '\n'])
  })

  test('another version leaves the program alone, and can list and close it', async () => {
    const { sh, cwd, file } = shellWith(SERVER)
    cpSync(join(ROOT, 'dist'), join(cwd, 'later/dist'), { recursive: true })
    const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
    writeFileSync(join(cwd, 'later/package.json'), JSON.stringify({ ...manifest, version: '99.0.0' }))
    const later = (args) => sh(`node later/dist/cli.cjs ${args}`)
    await sh(serve('dev'))
    expect(await later('send dev x')).toMatchObject({ code: 1, stderr: has(`${manifest.version}, and this is 99.0.0`) })
    expect((await later('sessions')).stdout).toMatch(/^dev .*running/)
    expect([(await later('close dev')).code, isRunning(file('pid'))]).toEqual([0, false])
  })

  test('close --all stays in its folder, and each DSH_HOME has its own names, however long the path', async () => {
    const { sh, cwd, env } = shellWith(SERVER)
    env.TMPDIR = join(env.TMPDIR, 'long'.repeat(30))
    for (const folder of [env.TMPDIR, join(cwd, 'app/src'), join(cwd, 'app2')]) mkdirSync(folder, { recursive: true })
    await Promise.all([sh(`cd app/src; ${serve('inside')}`), sh(`cd app2; ${serve('近く')}`)])
    expect((await sh('DSH_HOME=$PWD dsh-expect sessions')).stdout).toBe('(no terminals)\n')
    await sh('cd app; dsh-expect close --all')
    expect(JSON.parse((await sh('dsh-expect sessions --json')).stdout).sessions).toMatchObject([
      { job_id: '近く', status: 'running', workdir: join(cwd, 'app2') },
    ])
  })

  test('the folder is private, a holder wants its key, and a folder that others can write to is refused', async () => {
    const { sh, registry } = shellWith(SERVER)
    await sh(serve('dev'))
    expect(statSync(registry()).mode & 0o777).toBe(0o700)
    const id = readdirSync(registry()).find((name) => name !== 'name-dev')
    expect(await text(connect(join(registry(), id, 'socket')).end('{"key":"x"}\n{"type":"close"}\n'))).toBe('')

    chmodSync(registry(), 0o777)
    const refused = await Promise.all([sh('dsh-expect send dev x'), sh('dsh-expect exec -- touch got')])
    chmodSync(registry(), 0o700)
    expect(refused).toMatchObject(Array(2).fill({ code: 1, stderr: has('is not a private folder of yours') }))
    expect((await sh('dsh-expect sessions')).stdout).toMatch(/^dev .*running/)
  })
})

describe('recipes', () => {
  test('a pause outlives the command', async () => {
    const recipe = {
      params: { who: { type: 'map' }, password: { secret: true } },
      spawn: ['bash', '-c', 'read -p "Name: " a; read -p "Sure? " b; read -sp "Password: " c; echo "$a $b ${#c}$PW."'],
      steps: [
        { expect: 'Name:', send: '${{ who.first }}' },
        { expect: 'Password:', send: '${{ password }}' },
        { expect: { regex: '(?<all>Ada.*)\\.' } },
      ],
    }
    const { sh } = shellWith({ 'r.yaml': `\uFEFF${JSON.stringify(recipe)}\r\n` }, { PW: 'plum-4' })
    const paused = await sh('dsh-expect run - who.first=Ada --secret password=PW --name job < r.yaml')
    expect(paused).toMatchObject({ code: 3, stdout: has('`dsh-expect resume job ANSWER`') })
    expect(await sh('dsh-expect resume job y')).toMatchObject({ code: 0, stdout: has('all: Ada y 6\n') })
    expect((await sh('dsh-expect sessions')).stdout).toBe('(no terminals)\n')
  })

  test('one without a program runs on a live terminal', async () => {
    const { sh, file } = shellWith({ 'r.yaml': 'steps: [{ expect: "Name:", send: Ada }]' })
    await sh(`dsh-expect exec --name live ${PATIENT} -- bash -c 'read -p "Name: " a; echo $a > got'`)
    expect([(await sh('dsh-expect run r.yaml --name live')).code, file('got')]).toEqual([0, 'Ada\n'])
  })
})

test.each([
  ["exec -- 'touch got'", 1, 'not found on PATH. No shell'],
  ['exec touch got --json', 2, 'then -- and a command'],
  ['exec --name ../x -- touch got', 2, 'up to 60 letters'],
  ['exec --answer name -- touch got', 2, 'QUESTION=VALUE'],
  ['exec --secret password=plum-4 -- touch got', 2, 'not its value'],
  ['exec --secret password=UNSET -- touch got', 2, 'UNSET is not set'],
  ['exec --edit nothing -- touch got', 2, 'there is no such file'],
  ['exec --wait-for "(" -- touch got', 2, 'bad regular expression: missing closing ): `(`'],
  ['exec --replace a -- touch got', 2, 'in pairs'],
  ['exec --timeout soon -- touch got', 2, 'a duration'],
  ['send nowhere x', 2, 'no terminal called nowhere'],
  ['send dev two words', 2, 'in quotes'],
  ['send dev -1', 2, 'dsh-expect send NAME -- TEXT'],
  ['close nowhere', 2, 'no terminal called nowhere'],
  ['send dev', 2, 'Nothing to send'],
  ['close', 2, 'name or --all'],
])('%s is refused', async (args, code, message) => {
  const { sh, file } = shellWith()
  const result = await sh(`dsh-expect ${args}`)
  expect(result).toMatchObject({ code, stderr: has(message) })
  expect([result.stderr.includes('plum'), file('got')]).toEqual([false, undefined])
})

test("the manual's example runs as shown", async () => {
  const page = pageOf('from-a-shell.md')
  const { sh } = shellWith({ 'setup.sh': blocksOf(page).find(({ file }) => file === 'setup.sh').text })
  expect(commandsOf(page)).toHaveLength(3)
  for (const [command, output] of commandsOf(page)) expect((await sh(command)).stdout.replace(/ +$/gm, '')).toBe(output)
})

test.each(Object.keys(TERMINAL_HELP))('the help of %s fits a screen, and begins with an example', (name) => {
  const lines = describeCommand(name).split('\n')
  expect(lines[0]).toContain(`Example: dsh-expect ${name}`)
  expect(lines.filter((line, row) => line.length > 80 || row >= 23)).toEqual([])
})

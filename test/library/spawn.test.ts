import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ExpectError, spawn, UsageError } from '../../src/index.js'
import { eventually, isAlive, project, read } from '../cli/support.js'

const EXIT = { exit: 'any' }
const ECHOER = `while printf '> '; read -r line; do echo "<$line>"; done`
const rejection = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a rejection, got ${JSON.stringify(value)}`)),
    (error) => error,
  )

describe('expect', () => {
  test('gives the pattern that matched, its groups and the output before it', async () => {
    await using app = await spawn(`printf 'Name: '; read name; echo "Hi $name"; printf 'version: (1.0.0) '; read v`)
    await app.expect('Name:')
    await app.send('demo')
    expect(await app.expect(['error', /version: \((?<v>.+)\)/], { timeout: '20s' })).toEqual({
      index: 1,
      groups: { v: '1.0.0' },
      text: 'version: (1.0.0)',
      before: 'Hi demo',
    })
  })

  test('the earliest match wins, then the first in the list, and the rest stays for the next call', async () => {
    await using app = await spawn(['echo', 'one two three two'])
    expect((await app.expect(['three', 'two'])).index).toBe(1)
    expect((await app.expect(['thr', 'three'])).index).toBe(0)
    expect((await app.expect('two')).before).toBe('ee')
    expect(await app.expect(['one', EXIT])).toMatchObject({ index: 1, exit_code: 0 })
  })

  test.each([
    ['text is literal', 'a.c $ {x} ${{ y }}', 'a.c $ {x} ${{ y }}'],
    ['a RegExp keeps its flags', /A\.C/giy, 'a.c'],
    ['a RegExp may look around', /(?<=a\.)c(?= )/, 'c'],
    ['^ and $ match at lines', /^né 中$/u, 'né 中'],
    ['s lets a dot cross lines', /abc.a/s, 'abc\na'],
    ['a pattern of a recipe', { regex: '\\pL+ \\p{Han}' }, 'né 中'],
    ['its text is no template', { text: '${{ Y }}', ignore_case: true }, '${{ y }}'],
  ])('%s', async (_, pattern, text) => {
    await using app = await spawn(['printf', 'abc\\n\\033[1ma\\033[0m.c $ {x} ${{ y }}\\nné 中\\n'])
    expect((await app.expect(pattern)).text).toBe(text)
  })

  test('finds text that arrives in pieces, also inside a character', async () => {
    await using app = await spawn(`printf 'caf\\303'; sleep 0.1; printf '\\251 open\\n'`)
    expect((await app.expect(/(?<what>\S+) open/)).groups).toEqual({ what: 'café' })
  })

  test('never matches the echo, unless it is kept', async () => {
    await using app = await spawn(ECHOER)
    await using kept = await spawn(ECHOER, { echo: 'keep' })
    const found = []
    for (const each of [app, kept]) {
      await each.expect('> ')
      await each.send('hello')
      found.push((await each.expect(/<?hello/)).text)
    }
    expect(found).toEqual(['<hello', 'hello'])
  })

  test('looks at the prompt, the screen and silence', async () => {
    await using app = await spawn(`printf '$ no\\n\\033[5;9Hthere\\n$ '; read x; printf '\\033[2J'; read x`)
    expect((await app.expect({ regex: /^\$ $/, in: 'prompt' })).before).toContain('there')
    expect(app.screen().split('\n')[4]).toBe('        there')
    await app.send()
    await app.expect({ text: 'there', in: 'screen', gone: true })
    expect((await app.expect(['never', { idle: '50ms' }])).index).toBe(1)
  })

  test('loses nothing of a long output, nor of a program that has long ended', async () => {
    await using app = await spawn(['seq', '100000'])
    await eventually(() => expect(app.output()).toContain('100000\n'))
    expect((await app.expect(EXIT)).before.split('\n')).toHaveLength(100_000)
    expect(app.output().startsWith('1\n2\n')).toBe(true)
    expect(await app.expect(EXIT)).toMatchObject({ exit_code: 0 })
  })
})

describe('a wait that fails', () => {
  test('at a question that no pattern covers says so at once, with the near miss', async () => {
    await using app = await spawn(`echo Welcome; printf 'Password: '; read x`, { timeout: 'none' })
    const error = await rejection(app.expect('password:'))
    expect(error).toBeInstanceOf(ExpectError)
    expect(error).toMatchObject({ reason: 'unexpected_prompt', awaited: ['"password:"'], prompt: 'Password: ' })
    expect(error.message).toMatch(/waiting for: "password:"\n {2}prompt: Password:\n {2}hint: .*case[\s\S]*Welcome/)
  })

  test('by its timeout consumes nothing', async () => {
    await using app = await spawn('echo working; read x', { patient: true })
    await eventually(() => expect(app.output()).toBe('working\n'))
    for (const timeout of [0, '50ms']) {
      expect(await rejection(app.expect('done', { timeout }))).toMatchObject({ reason: 'timeout', output: 'working\n' })
    }
    expect((await app.expect('working', { timeout: 0 })).text).toBe('working')
  })

  test('at the exit has the code and the last words, and so has typing afterwards', async () => {
    await using app = await spawn('echo disk full; exit 7')
    expect(await rejection(app.expect('done'))).toMatchObject({ reason: 'exited', exit_code: 7, output: 'disk full\n' })
    expect(await rejection(app.expect({ exit: 0 }))).toMatchObject({ reason: 'exited', exit_code: 7 })
    expect(await rejection(app.send('x'))).toMatchObject({ reason: 'exited' })
  })

  test('by a signal of its own leaves the program, and that of spawn ends it', async () => {
    const cwd = project('echo ready; sleep 600')
    const [whole, one] = [new AbortController(), new AbortController()]
    await using app = await spawn(['sh', 'program.sh'], { cwd, signal: whole.signal })
    await app.expect('ready')
    const waiting = rejection(app.expect('never', { signal: one.signal }))
    await expect(app.expect('other')).rejects.toThrow('Another call is still waiting')
    one.abort('mine')
    expect([await waiting, isAlive(cwd)]).toEqual(['mine', true])
    const last = rejection(app.expect('never'))
    whole.abort('all')
    expect(await last).toBe('all')
    await eventually(() => expect(isAlive(cwd)).toBe(false))
  })
})

describe('typing', () => {
  test('type, paste and keys reach a raw program byte for byte', async () => {
    const cwd = project(`stty raw -echo; printf '\\033[?2004h> '; head -c 24 > got`)
    await using app = await spawn(['sh', 'program.sh'], { cwd, enter: 'lf' })
    await app.expect('> ')
    await app.type('é')
    await app.paste('p')
    await app.keys('Up', ['Ctrl+?*2', 'Ctrl+A'], 'Tab')
    await app.send('z')
    await app.expect({ exit: 0 })
    expect(read(cwd, 'got')).toBe('é\x1b[200~p\x1b[201~\x1b[A\x7f\x7f\x01\tz\n')
  })

  test('several lines, and Ctrl+D for the end of input', async () => {
    await using app = await spawn(['sort'])
    await app.send('b\nc\na')
    await app.keys('Ctrl+D')
    expect((await app.expect({ exit: 0 })).before).toBe('a\nb\nc')
  })

  test.each([
    ['Ctrl+C', (app) => app.keys('Ctrl+C'), 'SIGINT'],
    ['signal', (app) => app.signal('SIGTERM'), 'SIGTERM'],
  ])('%s ends a program by a signal', async (_, stop, signal) => {
    await using app = await spawn('echo ready; exec sleep 600')
    await app.expect('ready')
    await stop(app)
    expect(await app.expect({ signal })).toMatchObject({ signal })
    expect(await app.close()).toEqual({ signal })
  })

  test('a secret waits for echo to be off, and is masked wherever it shows', async () => {
    const heard = []
    const cwd = project(`printf 'User: '; read u; stty -echo; printf 'Password: '; read p; echo "$p" | tee got; read x`)
    await using app = await spawn(['sh', 'program.sh'], { cwd, onOutput: (text) => heard.push(text) })
    await app.expect('User:')
    expect(await rejection(app.send('hunter2', { secret: true }))).toMatchObject({ reason: 'echo_on' })
    await app.send('ada')
    await app.expect('Password:')
    await app.send('hunter2', { secret: true })
    const error = await rejection(app.expect('never'))
    const match = await app.expect(/(?<word>\S+)\n/)
    await app.close()
    expect([read(cwd, 'got'), match.groups.word]).toEqual(['hunter2\n', '***'])
    expect(heard.join('')).toBe('User: ada\nPassword: ***\n')
    expect(JSON.stringify([error, error.stack, match, app.output(), app.screen()])).not.toContain('hunter2')
  })

  test('another encoding works both ways', async () => {
    const cwd = project(`printf '\\303\\373: '; head -n 1 | od -An -tx1 > got`)
    await using app = await spawn(['sh', 'program.sh'], { cwd, encoding: 'gbk' })
    await app.expect('名:')
    await app.send('中')
    await app.expect({ exit: 0 })
    expect(read(cwd, 'got').trim()).toBe('d6 d0 0a')
  })

  test('answer gives up at its timeout when nothing is asked', async () => {
    await using app = await spawn(['sleep', '600'])
    expect(await rejection(app.answer('x', { timeout: '100ms' }))).toMatchObject({ reason: 'timeout' })
    expect(app.question()).toBeUndefined()
  })
})

describe('the program', () => {
  test('gets its arguments, directory, environment and size, and follows a resize', async () => {
    const cwd = project(`echo "[$1] $PWD $A/$HOME"; stty size; read x; stty size`)
    const env = { PATH: process.env.PATH, A: 'a' }
    await using app = await spawn(['sh', 'program.sh', '$x "y"'], { cwd, env, rows: 10, cols: 200 })
    expect((await app.expect('10 200')).before).toBe(`[$x "y"] ${cwd} a/`)
    expect(app.pid).toBe(Number(read(cwd, 'program.pid')))
    app.resize({ rows: 30 })
    await app.send()
    await app.expect('30 200')
  })

  test('is gone after its block, also when that throws and it ignores polite signals', async () => {
    const cwd = project(`trap '' HUP INT TERM; echo ready; while :; do sleep 1; done`)
    const block = async () => {
      await using app = await spawn(['sh', 'program.sh'], { cwd })
      await app.expect('ready')
      throw new Error('mine')
    }
    await expect(block()).rejects.toThrow('mine')
    expect(isAlive(cwd)).toBe(false)
  })

  test('is not held up while nobody waits for it', async () => {
    const cwd = project('seq 50000; touch done')
    await using app = await spawn(['sh', 'program.sh'], { cwd })
    await eventually(() => read(cwd, 'done'))
    await app.expect('\n1000\n')
  })

  test('an onOutput that throws ends it, and close rejects with that error', async () => {
    const cwd = project('echo ready; sleep 600')
    const app = await spawn(['sh', 'program.sh'], { cwd, onOutput: () => Promise.reject(new Error('mine')) })
    await expect(app.expect('never')).rejects.toThrow('mine')
    await expect(app.close()).rejects.toThrow('mine')
    expect(isAlive(cwd)).toBe(false)
  })

  test('output throws rather than give a part', async () => {
    await using app = await spawn(`head -c 20000000 /dev/zero | tr '\\0' x | fold -w 4000; echo; echo end`)
    expect((await app.expect('end\n')).before).toMatch(/^\[earlier output was over the limit\]\n/)
    expect(() => app.output()).toThrow(/over the limit.*onOutput/)
  })
})

test('bad use is refused by name, and the program goes on', async () => {
  const cwd = project(ECHOER)
  writeFileSync(join(cwd, 'data'), '')
  for (const [command, options, message] of [
    [['no-such-program'], {}, 'no-such-program'],
    [['./data'], { cwd }, 'data'],
    [['true'], { cwd: join(cwd, 'gone') }, 'gone'],
    [[], {}, 'one list'],
    ['', {}, 'one list'],
    ['npm', ['init'], 'one list'],
    [['true'], { timeout: '5min' }, 'timeout: expected a duration'],
    [['true'], { rows: 0 }, 'rows: expected'],
    [['true'], { encoding: 'klingon' }, 'klingon'],
  ]) {
    await expect(spawn(command, options)).rejects.toThrow(message)
  }
  await using app = await spawn(['sh', 'program.sh'], { cwd })
  const patterns = [[], '', undefined, 7, { regex: '(' }, { txt: 'a' }, { text: 'a', in: 'log' }]
  for (const pattern of patterns) await expect(app.expect(pattern), String(pattern)).rejects.toThrow(UsageError)
  for (const call of [() => app.type(undefined), () => app.send(null), () => app.keys('Dwon'), () => app.signal('X')]) {
    await expect(call()).rejects.toThrow(UsageError)
  }
  expect(() => app.resize(40, 120)).toThrow(UsageError)
  await app.send('ok')
  await app.expect('<ok>')
})

test('two live programs play against each other', async () => {
  await using keeper = await spawn(`while printf 'Guess: '; read n; do
    if [ $n -lt 73 ]; then echo higher; elif [ $n -gt 73 ]; then echo lower; else echo right; exit; fi; done`)
  await using guesser = await spawn(`low=1 high=100
    while n=$(((low + high) / 2)); printf 'Is it %s? ' $n; read reply; do
    case $reply in higher) low=$((n + 1));; lower) high=$((n - 1));; right) echo "Found $n."; exit;; esac; done`)
  const guesses = []
  for (;;) {
    const { index, groups } = await guesser.expect([/Is it (?<n>\d+)\?/, 'Found 73.'])
    if (index === 1) break
    guesses.push(groups.n)
    await keeper.expect('Guess:')
    await keeper.send(groups.n)
    await guesser.send((await keeper.expect(/higher|lower|right/)).text)
  }
  expect(guesses).toEqual(['50', '75', '62', '68', '71', '73'])
  await Promise.all([keeper.expect({ exit: 0 }), guesser.expect({ exit: 0 })])
})

test('answers takes questions in any order, and rejects at one that no entry fits', async () => {
  await using app = await spawn(
    `printf 'Port [80]: '; read port; printf 'Name: '; read name; printf "$name, town: "; read town`,
  )
  const given = await app.answers([{ question: 'name', answer: 'shop' }], { defaults: true })
  expect(given).toEqual([
    { question: 'Port [80]:', answer: '80' },
    { question: 'Name:', answer: 'shop' },
  ])
  const error = await rejection(app.answers([{ question: 'owner', answer: 'Ada' }]))
  expect(error).toMatchObject({ reason: 'no_entry', question: { text: 'shop, town:' } })
})

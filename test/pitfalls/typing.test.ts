import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { node, sh } from '../support/terminals.js'
import { atPrompt, capturesOf, drive } from './support.js'

/** A raw-mode program that shows each key by `draw(key, line)`, and then reports the line's length. */
const editor = (draw, lag = 0) =>
  node(`process.stdin.setRawMode(true); process.stdin.setEncoding('utf8'); let line = ''
  const show = (text) => ${lag ? `setTimeout(() => process.stdout.write(text), ${lag})` : 'process.stdout.write(text)'}
  process.stdin.on('data', (keys) => { for (const key of keys) {
    if (key === '\\r') { show('\\r\\nlength ' + line.length + '\\r\\nEND\\r\\n'); process.stdin.pause() }
    else { line += key; show((${draw})(key, line)) }
  } })
  show('> ')`)

describe.each([
  ['short', 'say END'],
  ['wider than the terminal', `${'words and '.repeat(20)}END`],
])('the echo of a line that is %s neither matches nor is captured, from', (_, line) => {
  test.each([
    ['the kernel', sh('printf "> "; read line; echo length ${#line}; echo END')],
    ['nowhere', sh('stty -echo; printf "> "; read line; echo; echo length ${#line}; echo END')],
    ['a program, key by key', editor((key) => key)],
    ['a program, in colour', editor((key) => `\x1b[36m${key}\x1b[m`)],
    ['a program, as masks', editor(() => '*')],
    ['a program that scrolls nothing and redraws all', editor((_, all) => `\x1b[H\x1b[J> ${all}`)],
    [
      'a program that shows a hint',
      editor((key, all) => (all.length < 70 ? `${key}\x1b7\x1b[2m hint\x1b[m\x1b8\x1b[K` : key)),
    ],
    ['a distant machine', editor((key) => key, 150)],
    [
      "Node's readline",
      node(`const lines = readline.createInterface(process.stdin, process.stdout)
      lines.question('> ', (line) => { console.log('length ' + line.length + '\\nEND'); lines.close() })`),
    ],
  ])('%s', async (_, program) => {
    const steps = [
      { expect: '> ', send: line },
      { expect: 'END', capture: 'reply' },
    ]
    expect(await capturesOf(program, steps)).toEqual({ reply: `length ${line.length}` })
  })
})

describe.each([
  ['sh', ['sh'], 'echo $((6*7)) # ', {}],
  ['bash', ['bash', '--norc'], 'echo $((6*7)) # ', {}],
  ['zsh', ['zsh', '-f', '-o', 'interactive_comments'], 'echo $((6*7)) # ', {}],
  ['python3', ['python3', '-q'], '6*7 # ', {}],
  ['node', ['node'], '6*7 // ', { NODE_REPL_HISTORY: '' }],
  ['sqlite3', ['sqlite3'], 'select 6*7; -- ', {}],
])('in %s', (name, argv, command, env) => {
  const prompt = { regex: '^\\S*> $', in: 'prompt' }
  const recipe = { env: { PS1: 'in> ', ...env }, finish: 'close' }

  test.runIf(needs(name)).each([
    ['a short line', 'x'],
    ['a line of several rows', 'word '.repeat(50)],
    ['wide characters', '日本語'.repeat(20)],
  ])('%s leaves only its result', async (_, comment) => {
    const round = [{ send: command + comment }, { expect: prompt, capture: 'results', append: true }]
    expect(await capturesOf(argv, [{ expect: prompt }, ...round, ...round], recipe)).toEqual({ results: ['42', '42'] })
  })
})

test.runIf(needs('bash'))('several lines and a tab reach a line editor as text', async () => {
  const steps = [
    { expect: atPrompt('in> '), send: "printf '%s\\n' 'a\tb\nc' |\n  od -An -c | tr -d ' '" },
    { expect: atPrompt('in> '), capture: 'bytes' },
  ]
  const recipe = { env: { PS1: 'in> ' }, finish: 'close' }
  expect(await capturesOf(['bash', '--norc'], steps, recipe)).toEqual({ bytes: 'a\\tb\\nc\\n' })
})

test.each([
  ['an empty line', 'text\n\nend'],
  ['a line that starts with a tab', 'text\n\tindented\nend'],
])('a prompt inside one input is not captured when it comes late, before %s', async (_, send) => {
  // As under ssh, the program always seems to listen.
  const distant = node(`process.stdin.setRawMode(true); process.stdin.setEncoding('utf8')
  const show = (text) => process.stdout.write(text)
  let [turn, typed] = [Promise.resolve(), '']
  process.stdin.on('data', (keys) => { turn = turn.then(async () => {
    typed += keys
    if (keys !== '\\r') return show(keys)
    show('\\n')
    if (typed.endsWith('end\\r')) { show('got it\\n'); process.exit() }
    await timers.promises.setTimeout(3)
    show('more+ ')
  }) })
  show('more+ ')`)
  const steps = [
    { expect: atPrompt('more+ '), send },
    { expect: { exit: 0 }, capture: 'reply' },
  ]
  expect(await capturesOf(distant, steps)).toEqual({ reply: 'got it' })
})

test('a tab is pasted into a distant line editor, which turns pastes on with each prompt', async () => {
  const distant = node(`process.stdin.setRawMode(true); process.stdin.setEncoding('utf8')
  const show = (text) => process.stdout.write(text)
  const ask = () => show('\\x1b[?2004h> ')
  process.stdin.on('data', (keys) => {
    if (keys.includes('\\t')) { show('\\n' + (keys.startsWith('\\x1b[200~') ? 'pasted' : 'typed')); process.exit() }
    if (keys !== '\\r') return show(keys)
    show('\\n\\x1b[?2004l')
    setTimeout(ask, 3)
  })
  ask()`)
  const steps = [{ expect: atPrompt('> '), send: 'first\na\tb' }, { expect: { regex: '(?<how>pasted|typed)' } }]
  expect(await capturesOf(distant, steps)).toEqual({ how: 'pasted' })
})

test("a program's own copy of the input is output", async () => {
  const steps = [{ send: 'hello there' }, { expect: { regex: '^(?<copy>hello there)\\n' }, keys: ['Ctrl+D'] }]
  expect(await capturesOf(['cat'], steps)).toEqual({ copy: 'hello there' })
})

test.each([4095, 4096, 50_000])('a line of %i characters arrives whole', async (length) => {
  const cwd = scratch()
  const line = 'é'.repeat(length)
  await capturesOf(sh('printf "> "; head -n 1 > got'), [{ expect: '> ', send: '${{ line }}' }], {
    cwd,
    params: { line },
  })
  expect(readFileSync(join(cwd, 'got'), 'utf8')).toBe(`${line}\n`)
})

test.each([
  ['one line', { send: '${{ text }}' }, 'word '.repeat(40_000)],
  ['a paste of many lines', { paste: '${{ text }}', keys: ['Enter'] }, 'a few words\n'.repeat(5000).trimEnd()],
])('the echo of %s, far more than the kernel holds, is not captured', async (_, act, text) => {
  const program = sh(`printf "> "; head -c ${text.length + 1} | wc -c`)
  const steps = [
    { expect: '> ', ...act },
    { expect: { exit: 0 }, capture: 'bytes' },
  ]
  const { bytes } = await capturesOf(program, steps, { params: { text } })
  expect(bytes.slice(0, 50).trim()).toBe(String(text.length + 1))
})

test('Enter is a read of its own, for a program that takes anything longer as a paste', async () => {
  const program = node(`process.stdin.setRawMode(true); process.stdout.write('> ')
  process.stdin.on('data', (read) => String(read) === '\\r' ? process.exit() : process.stdout.write(String(read).trim()))`)
  expect(await capturesOf(program, [{ expect: '> ', send: 'hello' }])).toEqual({})
})

// Without /proc, nothing tells this program's sleep from its read.
test.runIf(needs('python3') && !process.env.DSH_EXPECT_NO_PROC)(
  'an answer waits for a program that flushes its input after prompting',
  async () => {
    const source = `import termios, time
print('Name:', end=' ', flush=True); time.sleep(0.1); termios.tcflush(0, termios.TCIFLUSH); print('<%s>' % input())`
    const steps = [{ expect: 'Name:', send: 'Ada' }, { expect: { regex: '<(?<name>.*)>' } }]
    expect(await capturesOf(['python3', '-c', source], steps)).toEqual({ name: 'Ada' })
  },
)

describe('a password', () => {
  const steps = [{ expect: 'Password:', send: '${{ password }}' }, { expect: { regex: 'got (?<length>\\d+)\\n' } }]
  const secrets = { password: 'tr0ub4dor' }

  test('waits for echo to go off', async () => {
    const program = sh('printf Password:; sleep 0.7; stty -echo; read line; echo got ${#line}')
    expect(await drive(program, steps, { secrets })).toMatchObject({ output: 'Password:got 9\n', status: 'completed' })
  })

  test('is not typed while echo stays on', async () => {
    const result = await drive(sh('printf Password:; read line'), steps, { secrets })
    expect(result).toMatchObject({ output: 'Password:', reason: 'echo_on' })
  })
})

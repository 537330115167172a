import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { answerAll } from '../../src/dialogue/answers/answer-all.js'
import { dim, HIDE, inverse, scripted } from '../channel/support.js'
import { converse } from '../support/converse.js'
import { needs } from '../support/programs.js'

/** Runs a bash script that ends by printing `a` and `b`. */
async function bash(script, ...pairs) {
  const entries = pairs.map((pair) => (Array.isArray(pair) ? { question: pair[0], answer: pair[1] } : pair))
  const result = await converse(['bash', '-c', `${script}; echo; echo "got <$a> <$b>"`], entries)
  return { ...result, got: /^got (.*)/m.exec(result.terminal.screen().text)?.[1] }
}

test('the entry that includes the other wins, then the first, and what is left is listed', async () => {
  const script = 'read -p "Database NAME: " a; read -p "Name: " b'
  const { end, got, unused } = await bash(script, ['name', '1'], ['name', '2'], ['database name', '3'], ['port', '4'])
  expect([end, got, unused.map((entry) => entry.answer)]).toEqual(['exit', '<3> <1>', ['2', '4']])
})

test('an entry may quote a hint, but a word of the hint alone does not match', async () => {
  const script = 'read -p "Go on? [yes/no] " a'
  expect((await bash(script, ['on? [yes/no]', 'y'])).got).toBe('<yes> <>')
  expect((await bash(script, ['yes', 'y'])).end).toBe('question')
})

test('it returns at a question that is asked again', async () => {
  const { end, terminal } = await bash('until [ "$a" = 1 ]; do read -p "Port: " a; done', ['Port', 'x'])
  expect([end, terminal.screen().text]).toEqual(['question', 'Port: x\nPort:'])
})

test.each([
  ['on the next line', 'read -n1 -p "Docs? [y/n] " a; echo; read -n1 -p "Delete? [y/n] " b'],
  ['on the same line', 'read -n1 -p "Docs? [y/n] " a; read -n1 -p "Delete? [y/n] " b'],
  ['without echo', 'read -s -n1 -p "Docs? [y/n] " a; echo; read -s -n1 -p "Delete? [y/n] " b'],
  ['after some work', 'read -n1 -p "Docs: " a; sleep 0.1; echo; read -n1 -p "Delete: " b'],
])('a question of one key passes no Enter on to the next, %s', async (_, script) => {
  const { got, report } = await bash(script, ['Docs', 'y'], ['Delete', 'n'])
  expect(got, report).toBe('<y> <n>')
})

test('one key, asked for again and again at the foot of the screen', async () => {
  const script = 'seq 30; for i in 1 2 3; do read -n1 -p "Delete $i? [y/n] " b; echo; a+=$b; done'
  expect((await bash(script, ['Delete', 'y'], ['Delete', 'y'], ['Delete', 'n'])).got).toBe('<yyn> <n>')
})

test.each([
  ['draws the same again', '\rApply? [y/n] '],
  ['draws nothing', ''],
])('a key that may have been taken leaves its entry spent, where the program %s', async (_, again) => {
  const { channel, finish, program } = scripted(async (program) => {
    for (let prompt = 'Apply? [y/n] '; ; prompt = again) await program.key(prompt)
  })
  const entries = ['y', 'n'].map((answer) => ({ question: 'Apply', answer }))
  const { refusal, answered, unused } = await finish(answerAll(channel, entries))
  expect([program.received, answered, unused]).toEqual(['y', [], [entries[1]]])
  expect(refusal.message).toContain('"y" was typed, and the screen has not changed. The program may have taken it')
})

test('the rest of a word does not spill over from a question of one key', async () => {
  const { refusal, terminal, unused } = await bash('read -n1 -p "Mode: " a; echo; read -p "Name: " b', ['Mode', 'fast'])
  expect([refusal.reason, terminal.screen().text, unused]).toEqual(['not_taken', 'Mode: f\nName:', []])
})

test.each([
  ['my-app', 'shop', 'shop'],
  ['fix: ', 'é 日本', 'é 日本'],
  ['my-app', '', 'my-app'],
  ['x', 'long '.repeat(40).trim(), 'long '.repeat(40).trim()],
])('the prefilled %j and the answer %j', async (preset, answer, stored) => {
  const { got, report } = await bash(`read -e -i '${preset}' -p "Name: " a; [ "$a" = '${stored}' ] && a=right`, [
    'Name',
    answer,
  ])
  expect(got, report).toBe('<right> <>')
})

test.each([
  ['a confirm gets neither yes nor no', 'read -p "Go? [y/N] " a', { answer: 'perhaps' }, 'no_option'],
  ['a text has a line break', 'read -p "Go: " a; read b', { answer: 'one\ntwo' }, 'not_taken'],
  ['a secret would be shown', 'read -p "Go: " a', { secret: 'hunter22' }, 'echo_on'],
  ['there is nothing to tick', 'read -p "Go: " a', { check: ['one'] }, 'no_option'],
])('nothing is typed when %s', async (_, script, entry, reason) => {
  const { refusal, terminal, unused } = await bash(script, { question: 'Go', ...entry })
  expect([refusal.reason, terminal.lastInput.count, unused.length]).toEqual([reason, 0, 1])
})

test('a numbered list takes a label, and its title is the question', async () => {
  const script = 'read -p "Name: " a; echo Colour; select b in red "dark red"; do break; done'
  const { got, questions } = await bash(script, ['Colour', 'dark red'], ['Name', 'x'])
  expect([got, questions[1].text]).toEqual(['<x> <dark red>', 'Colour'])
})

test('a numbered list of ticks is finished by its own entry', async () => {
  const menu = 'select each in "[${a:- }] cdn" "[${b:- }] db" Done; do break; done'
  const script = `a=x PS3="Features: "; while ${menu}; [ $REPLY != 3 ]; do [ $REPLY = 1 ] && a= || b=x; done`
  const { got, report } = await bash(script, { question: 'Features', check: ['db'] })
  expect(got, report).toBe('<> <x>')
})

test('a list is typed as the question says', async () => {
  const script =
    'echo "1) a"; echo "2) b"; read -p "Numbers, separated by spaces: " a; read -p "Tags (comma-separated): " b'
  const entries = ['Numbers', 'Tags'].map((question) => ({ question, check: ['b', 'a'] }))
  expect((await bash(script, ...entries)).got).toBe('<2 1> <b,a>')
})

test('text that the field changes is not confirmed', async () => {
  const { channel, finish, program } = scripted(async (program) => {
    program.print('Port: ')
    for (;;) program.print((await program.key()).replace(/\D/g, ''))
  })
  program.modes = { canonical: false, echo: false }
  const { refusal } = await finish(answerAll(channel, [{ question: 'Port', answer: '80x80' }]))
  expect([refusal.reason, program.received]).toEqual(['not_taken', '80x80'])
})

test('a question that stays on the screen while the program works gets no second answer', async () => {
  const { channel, finish, program } = scripted(async (program) => {
    program.sign = 'weak'
    await program.askSecret('Password: ')
    program.print('\x1b[A\x1b[11G')
    program.modes = { canonical: true, echo: false }
    program.clock.setTimeout(() => program.print('\nName: '), 300)
    await program.ask()
  })
  const entries = ['one-1', 'two-2'].map((secret) => ({ question: 'Password', secret }))
  expect((await finish(answerAll(channel, entries))).end).toBe('question')
  expect(program.received).toBe('one-1\r')
})

test('the wait for a question ends at the time-out or an abort', async () => {
  const { channel, finish } = scripted((program) => program.sleep(1e7))
  expect((await finish(answerAll(channel, [], { timeoutMs: 1000 }))).end).toBe('timeout')
  expect((await finish(answerAll(channel, [], { signal: AbortSignal.abort() }))).end).toBe('aborted')
})

test('an entry that is only part of a word is pointed out', async () => {
  const { refusal } = await bash('read -p "project_name: " a', ['name', 'shop'])
  expect(refusal.message).toContain('write "project_name"')
})

test('a program that sleeps between its looks for a key is answered', async () => {
  const script = 'stty -icanon -echo; printf "Go? [y/n] "; until read -t 0; do sleep 0.05; done; read -n1 a'
  const { got, report } = await bash(script, ['go', 'yes'])
  expect(got, report).toBe('<y> <>')
})

test("the (repeat) after a password's prompt is no default", async () => {
  const script = 'read -s -p "Key: " a; echo; read -s -p "Key: (repeat) " b'
  expect((await bash(script, ['repeat', 'two'], ['key:', 'one'])).got).toBe('<one> <two>')
})

test.runIf(needs('tmux')).each([
  ['one key, and then silence', 'read -n1 -p "Pick? [y/n] " a; sleep 1', 'yes', 'y'],
  ['one key of a menu', 'printf "1) red\\n2) blue\\n"; read -n1 -p "Pick: " a; sleep 1', 'blue', '2'],
  ['a hidden field below its question', 'printf "Pick a password:\\n> "; read -s a', 'pw', 'pw'],
  ['a line', 'read -p "Pick? [y/n] " a', 'yes', 'y'],
])('where the reader is out of sight, %s passes no Enter on', async (_, first, answer, taken) => {
  const script = `${first}; echo; read -p "Deploy? [Y/n] " b; echo "$a $b" > got`
  const entries = [
    { question: 'pick', answer },
    { question: 'deploy', answer: 'no' },
  ]
  const { cwd, report } = await converse(
    ['tmux', '-f', '/dev/null', '-S', 'sock', 'new', 'bash', '-c', script],
    entries,
  )
  expect(readFileSync(join(cwd, 'got'), 'utf8'), report).toBe(`${taken} n\n`)
})

test('a field that completes the answer in faint text is not sent', async () => {
  const { channel, finish } = scripted(async (program) => {
    for (let text = ''; !text.endsWith('\r'); text += await program.key()) {
      const rest = text ? 'administrator'.slice(text.length) : ' '
      program.print(`${HIDE}\r\x1b[K? User: ${text}${inverse(rest[0])}${dim(rest.slice(1))}`)
    }
  })
  const { refusal } = await finish(answerAll(channel, [{ question: 'user', answer: 'admin' }]))
  expect(refusal.message).toContain('does not show the answer and nothing else')
})

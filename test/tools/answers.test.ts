import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { eventually, GATE, recipeFor, useTools } from './support.js'

const WIZARD = `read -p "Project name: " name
PS3="Region: "; select region in eu-west-2 eu-west us-east; do break; done
read -p "Delete the old one? [y/N] " delete
read -sp "Password: " word
echo "$name $region $delete $word" > made`

const ANSWERS = [
  { question: 'password', secret: 'DB' },
  { question: 'delete', answer: 'no' },
  { question: 'Region', answer: 'eu-west' },
  { question: 'Project name', answer: 'shop' },
]

function withSecret() {
  const tools = useTools({ secrets: ['DB'] }, { resolveSecret: async () => 'hunter2' })
  return { ...tools, made: () => readFileSync(join(tools.folder, 'made'), 'utf8') }
}

test.each([false, true])('one call answers a wizard, and lists what was left (kept shell: %s)', async (keep_shell) => {
  const { exec, made } = withSecret()
  const answers = [...ANSWERS, { question: 'Colour', answer: 'red', check: null, secret: '' }]
  const result = await exec({ cmd: WIZARD, answers, keep_shell })
  expect(made()).toMatch(/^shop eu-west no? hunter2\n$/)
  expect(result).toMatchObject({ status: 'exited', exit_code: 0, unused_answers: ['Colour'] })
  expect(result.text).toMatch(/^Gave 4 answers\. Exited with code 0\.\n[\s\S]*\[unused answers: Colour\]/)
  expect(JSON.stringify(result)).not.toContain('hunter2')
})

test('a question with no entry is shown, and write_stdin goes on from it', async () => {
  const { exec, write, made } = withSecret()
  const first = await exec({ cmd: WIZARD, answers: ANSWERS.filter(({ question }) => question !== 'Region') })
  expect(first).toMatchObject({
    status: 'waiting',
    question: { kind: 'select', options: ['eu-west-2', 'eu-west', 'us-east'] },
    unused_answers: ['password', 'delete'],
  })
  expect(first.text).toMatch(/^Gave 1 answer\. .*Region.*us-east.*\n[\s\S]*write_stdin \(select\)/)
  const { job_id } = first
  const refused = await write({ job_id, select: 'mars', answers: ANSWERS })
  expect(refused).toMatchObject({ status: 'waiting', hint: expect.stringContaining('us-east') })
  expect(refused.unused_answers).toHaveLength(4)
  expect((await write({ job_id, select: 'us-east', answers: ANSWERS.slice(0, 2) })).status).toBe('exited')
  expect(made()).toMatch(/^shop us-east /)
})

test.runIf(needs('whiptail'))('select and check work a dialog, and the text says what has the focus', async () => {
  const { exec, write, folder } = useTools()
  const cmd = `whiptail --checklist Features 12 40 3 db "" on cdn "" off mail "" off 2> got
    whiptail --defaultno --yesno "Go on?" 8 30; echo " $?" >> got`
  const { job_id, question } = await exec({ cmd })
  expect(question).toMatchObject({ kind: 'check', checked: ['db'] })
  expect((await write({ job_id, check: ['cdn', 'mail'] })).text).toMatch(/^.*Go on\?.*focus: No\n/)
  await write({ job_id, select: 'yes', check: [] })
  expect(readFileSync(join(folder, 'got'), 'utf8')).toBe('"cdn" "mail" 0\n')
})

test('wait_for ends the call of a program that goes on after its questions', async () => {
  const answers = [{ question: 'Port', answer: '81' }]
  const cmd = `read -p "Port: " p; echo "listening on $p"; ${GATE}`
  const result = await useTools().exec({ cmd, answers, wait_for: 'listening on \\d+\\n' })
  expect(result).toMatchObject({ status: 'running', answered: ['Port'], output: expect.stringContaining('on 81') })
})

test('after a call is aborted, its answers are not typed', async () => {
  const { exec, write, folder } = useTools()
  const { job_id } = await exec({ cmd: `read -p "First: " a; touch busy; ${GATE}; read -p "Second: " b` })
  const stop = new AbortController()
  const answers = ['First', 'Second'].map((question) => ({ question, answer: 'x' }))
  const call = write({ job_id, answers }, { signal: stop.signal })
  await eventually(() => expect(existsSync(join(folder, 'busy'))).toBe(true))
  stop.abort(new Error('enough'))
  await expect(call).rejects.toThrow('enough')
  await exec({ cmd: 'touch go' })
  expect(await write({ job_id })).toMatchObject({ status: 'waiting', prompt: 'Second: ' })
})

test('a paused run shows its question, and is helped by meaning', async () => {
  const { run, write } = useTools()
  const steps = [{ expect: { regex: 'got (?<got>\\w+)\\n' } }]
  const paused = await run({
    source: recipeFor('PS3="Size: "; select s in big small; do break; done; echo got $s', { steps }),
  })
  expect(paused.question.options).toEqual(['big', 'small'])
  expect(paused.text).toMatch(/big, small[\s\S]*Next: write_stdin \(select\)/)
  await write({ job_id: paused.job_id, select: 'small' })
  expect((await run({ job_id: paused.job_id })).captures).toEqual({ got: 'small' })
})

test('a program is read and answered in its own encoding, and a key takes a count', async () => {
  const { exec, write, folder } = useTools()
  const cmd = 'printf "\\xc3\\xfb\\xd7\\xd6: "; head -n 2 > got'
  const { job_id, output } = await exec({ cmd, encoding: 'gbk' })
  expect(output).toBe('名字: ')
  await write({ job_id, chars: '中', keys: ['x*3', 'Enter*2'] })
  expect(readFileSync(join(folder, 'got'), 'latin1')).toBe('\xd6\xd0xxx\n\n')
})

test.each([
  [[{ answer: 'x' }], 'answers[0].question is required'],
  [[{ question: ' ', answer: 'x' }], 'answers[0]: question is empty'],
  [[{ question: 'a' }], 'answers[0]: give answer, check or secret'],
  [[{ question: 'a', answer: 'x', check: ['y'] }], 'give one of answer, check, replace and secret'],
  [[{ question: 'a', reply: 'x' }], 'unknown argument "answers[0].reply"; expected one of question, '],
  [[{ question: 'a', secret: 'UNLISTED' }], 'a name that the operator has listed'],
])('%j is refused before anything starts', async (answers, message) => {
  const { exec, folder } = useTools()
  await expect(exec({ cmd: 'touch ran', answers })).rejects.toThrow(message)
  expect(existsSync(join(folder, 'ran'))).toBe(false)
})

test.runIf(needs('whiptail'))('an option that is named twice is reported once', async () => {
  const cmd = 'whiptail --checklist Features 12 40 2 cdn "" off db "" off'
  const { answers_given } = await useTools().exec({ cmd, answers: [{ question: 'Features', check: ['db', 'DB'] }] })
  expect(answers_given).toMatchObject([{ answer: 'db' }])
})

test('a stop names the argument that would have helped, and reuse_answers keeps what was left', async () => {
  const { exec, write, folder } = useTools()
  const cmd =
    'for n in 1 2 3; do read -p "Keep $n? " k; a+=$k; done; read -p "Port [80]: " p; read -p "Owner: " o; echo "$a,$p,$o" > got'
  const first = await exec({
    cmd,
    answers: [
      { question: 'keep', answer: 'y' },
      { question: 'owner', answer: 'Ada' },
    ],
  })
  expect(first.text).toMatch(/takes repeat\.\n.*add reuse_answers/)
  const { job_id } = first
  const second = await write({
    job_id,
    answers: [{ question: 'keep', answer: 'n', repeat: true }],
    reuse_answers: true,
  })
  expect(second.hint).toContain('add defaults')
  const { answers_given } = await write({ job_id, defaults: true, reuse_answers: true })
  expect(answers_given).toEqual([
    { question: 'Port [80]:', answer: '80' },
    { question: 'Owner:', answer: 'Ada' },
  ])
  expect(readFileSync(join(folder, 'got'), 'utf8')).toBe('ynn,,Ada\n')
})

test('an answer that is under way when wait_for matches is finished, and counts as given', async () => {
  const cmd = `read -n1 -p "Charge? [y/N] " key; echo Charged; ${GATE}`
  const result = await useTools().exec({ cmd, answers: [{ question: 'charge', answer: 'yes' }], wait_for: 'Charged' })
  expect([result.answered, result.unused_answers]).toEqual([['charge'], undefined])
})

test('an Enter that was held back is reported', async () => {
  const { exec, write } = useTools()
  const { job_id } = await exec({ cmd: 'read -n1 -p "Docs? [y/n] " a; echo; read -p "Name: " b' })
  expect(await write({ job_id, chars: 'y\n' })).toMatchObject({
    prompt: 'Name: ',
    hint: expect.stringContaining('Enter was not sent'),
  })
})

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { recipeFor, useTools } from './support.js'

const entries = (...pairs) => pairs.map((pair) => pair.split('=')).map(([question, answer]) => ({ question, answer }))

const SERVERS = {
  script: `for n in 1 2 3; do read -p "Host: " h; until read -p "Port: " p; [[ $p =~ ^[0-9]+$ ]]; do :; done; a+="$h$p "; done; echo $a > got`,
  answers: entries('host=a', 'port=x', 'host=b', 'port=2', 'host=c', 'port=3'),
  saved: 'a1 b2 c3\n',
}
const REGIONS = {
  script: `PS3="First region: "; select a in us eu; do break; done; PS3="Second region: "; select b in us eu mars; do break; done; echo $a $b > got`,
  answers: entries('region=mars', 'region=us'),
  saved: 'eu us\n',
}
const ITEMS = {
  script: 'read -p "Item: " a; read -p "Item: " b; read -p "Last item: " c; echo $a $b $c > got',
  answers: entries('item=1', 'item=2', 'item=3'),
  saved: '1 2 3\n',
}
const CASES = [
  ['a refused text is corrected by hand', SERVERS, { chars: '1\n' }],
  ['a refused text is corrected by an entry', SERVERS, { answers: entries('port=1') }],
  ['a missing option is selected', REGIONS, { select: 'eu' }],
  ['a missing option is typed', REGIONS, { chars: '2\n' }],
  ['a missing option gets an entry with the same words', REGIONS, { answers: entries('region=eu') }],
  ['a missing option gets an entry with other words', REGIONS, { answers: entries('first region=eu') }],
  ['a question that is asked anew is answered by hand', ITEMS, { chars: '2\n' }],
  ['a question that is asked anew gets its entry again', ITEMS, { answers: entries('item=2') }],
]

const savedIn = (folder) => readFileSync(join(folder, 'got'), 'utf8')

test.each([...CASES, ['nothing is added', ITEMS, {}]])(
  'kept entries go to their own questions after %s',
  async (_, { script, answers, saved }, help) => {
    const { exec, write, folder } = useTools()
    const { job_id } = await exec({ cmd: script, answers })
    const { text } = await write({ job_id, ...help, reuse_answers: true })
    expect(savedIn(folder), text).toBe(saved)
  },
)

test.each(CASES)("so do a recipe's after %s", async (_, { script, answers, saved }, help) => {
  const { run, write, folder } = useTools()
  const { job_id } = await run({ source: recipeFor(script, { steps: [{ answers }, { expect: { exit: 0 } }] }) })
  await write({ job_id, ...help })
  const { text } = await run({ job_id })
  expect(savedIn(folder), text).toBe(saved)
})

test('kept entries are dropped where it is not clear which of them was answered by hand', async () => {
  const { exec, write } = useTools()
  const { job_id, hint } = await exec({ cmd: ITEMS.script, answers: ITEMS.answers })
  expect(hint).toContain('are dropped, so give them again')
  const result = await write({ job_id, chars: 'two\n', reuse_answers: true })
  expect([result.question.text, result.answers_given]).toEqual(['Last item:', undefined])
})

test('an entry that repeats is dropped once its refused text has been corrected', async () => {
  const { exec, write } = useTools()
  const cmd = 'until read -p "Code: " c; [ $c = good ]; do :; done; read -p "Repeat the code: " d'
  const { job_id } = await exec({ cmd, answers: [{ question: 'code', answer: 'bad', repeat: true }] })
  const result = await write({ job_id, chars: 'good\n', reuse_answers: true })
  expect([result.question?.text, result.answers_given]).toEqual(['Repeat the code:', undefined])
})

test.each([
  ['by hand', { chars: 'long-enough\n' }],
  ['by an entry', { answers: [{ question: 'password', answer: 'long-enough' }] }],
])('a refused password that is corrected %s is not given as its confirmation', async (_, input) => {
  const { exec, write } = useTools()
  const cmd = 'until read -sp "Password: " p; [ ${#p} -gt 7 ]; do echo Too short; done; echo; read -sp "Repeat: " again'
  const answers = ['password', 'repeat'].map((question) => ({ question, answer: 'q7z!w' }))
  const { job_id } = await exec({ cmd, answers })
  expect((await write({ job_id, ...input, reuse_answers: true })).question?.text).toBe('Repeat:')
})

test.runIf(needs('dialog'))('a form is sent once its fields have had their entries, over several calls', async () => {
  const { exec, write, folder } = useTools()
  const cmd = 'dialog --form Owner 12 50 3 Name: 1 1 "" 1 9 20 0 City: 2 1 "" 2 9 20 0 2> got'
  const { job_id, hint } = await exec({ cmd, answers: entries('name=Ada') })
  expect(hint).toContain('no entry for "City:"')
  expect((await write({ job_id, answers: entries('city=Oslo') })).status).toBe('exited')
  expect(savedIn(folder)).toBe('Ada\nOslo\n')
})

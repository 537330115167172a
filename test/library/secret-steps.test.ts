import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runRecipe } from '../../src/library/run-recipe.js'
import { scratch } from '../support/scratch.js'

// Not in hex digits, since a recording has a random nonce of those.
const TOKEN = 'tok_ZQXJWVKYPGHU'
const AT_EXIT = { expect: { exit: 0 }, capture: 't' }
const IN_LINE = { expect: { regex: '(?<t>tok_\\w+) ends' } }
const secretly = (step) => ({ ...step, secret: true })

/** Fails if the token is in the result, in what `onOutput` heard or in the recording. */
async function runUnseen(recipe, options) {
  const cwd = scratch()
  writeFileSync(join(cwd, 'token'), TOKEN)
  const cast = recipe.spawn && join(cwd, 'run.cast')
  let heard = ''
  const result = await runRecipe(recipe, { cwd, cast, onOutput: (text) => (heard += text), ...options })
  expect(JSON.stringify([result, heard, cast && readFileSync(cast, 'utf8')])).not.toMatch(/ZQXJ|PGHU/)
  return { ...result, heard }
}

const STOPS = [
  ['fails', 'cat token; exit 3', 'failed'],
  ['asks', 'cat token; printf " Go on? "; read x', 'yielded'],
  ['hangs, and prints it as it is ended', 'trap "cat token; exit" TERM; cat token; sleep 30 & wait', 'failed'],
]

test.each(STOPS)('the output of a secret step whose program %s is shown nowhere', async (_, spawn, status) => {
  const step = { ...AT_EXIT, ...(spawn.includes('sleep') && { timeout: '300ms', on_timeout: 'fail' }) }
  for (const recipe of [{ spawn, steps: [secretly(step)] }, { steps: [secretly({ run: { spawn, steps: [step] } })] }]) {
    expect((await runUnseen(recipe)).status).toBe(status)
  }
})

test('nor is it recorded when it comes in pieces while an echo is still awaited', async () => {
  const spawn = 'stty -icanon -echo; printf Name:; head -c 3 >/dev/null; cat token; sleep 0.01; echo; exit 3'
  const result = await runUnseen({ spawn, steps: [{ expect: 'Name:', send: 'Ann' }, secretly(AT_EXIT)] })
  expect(result.status).toBe('failed')
})

test.each([
  [
    'comes long before its step ends',
    'cat token; sleep 0.8; echo; echo end',
    [secretly({ expect: 'end', capture: 't' })],
  ],
  ['comes in one read with the step before', 'echo "end $(cat token) ends"', [{ expect: 'end' }, secretly(IN_LINE)]],
  ['comes during a sleep', 'echo "$(cat token) ends"', [{ sleep: '800ms' }, secretly(IN_LINE)]],
  ['is for a step inside', 'cat token; sleep 0.2; echo " ends"', [secretly({ steps: [IN_LINE] })]],
])('a secret that %s is heard masked', async (_, spawn, steps) => {
  expect(await runUnseen({ spawn, steps })).toMatchObject({
    status: 'completed',
    heard: expect.stringMatching(/\*\*\*\s+end/),
  })
})

test("a secret step's output is masked where a handler or another case quotes it in a failure", async () => {
  const quotes = { expect: { exit: 3 }, capture: 'why', fail: 'It said: ${{ why }}' }
  const spawn = 'cat token; exit 3'
  for (const rest of [
    { handlers: [quotes], steps: [secretly(AT_EXIT)] },
    { steps: [{ cases: [secretly(AT_EXIT), quotes] }] },
  ]) {
    expect((await runUnseen({ spawn, ...rest })).message).toBe('It said: ***')
  }
})

test('a secret that a handler takes is heard masked, and all the rest is heard', async () => {
  const spawn = 'echo one; cat token; sleep 0.2; echo " ends"; echo two'
  const { heard } = await runUnseen({ spawn, handlers: [secretly(IN_LINE)], steps: [{ expect: 'two' }] })
  expect(heard).toBe('one\n*** ends\ntwo\n')
})

test('the steps before and after a secret one are heard while they wait', async () => {
  const cwd = scratch()
  const gate = (name) => `echo ${name}; until [ -e ${name} ]; do sleep 0.02; done`
  const spawn = `${gate('before')}; echo ready; echo "${TOKEN} ends"; ${gate('after')}`
  const onOutput = (text) => {
    for (const [name] of text.matchAll(/before|after/g)) writeFileSync(join(cwd, name), '')
  }
  const result = await runRecipe({ spawn, steps: [{ expect: 'ready' }, secretly(IN_LINE)] }, { cwd, onOutput })
  expect(result).toMatchObject({ status: 'completed', output: 'before\nready\n*** ends\nafter\n' })
})

test('a pause before a secret step shows its question', async () => {
  const spawn = 'printf "Odd question: "; read x'
  const result = await runUnseen({ spawn, steps: [{ expect: 'Name:' }, secretly(IN_LINE)] })
  expect(result).toMatchObject({ status: 'yielded', prompt: 'Odd question: ', heard: 'Odd question: ' })
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { play } from './support.js'

const HOSTS = { params: { hosts: { type: 'list', default: ['a', 'b', 'c'] } } }

async function prompts(program) {
  for (;;) {
    await program.ask('> ')
    await program.sleep(40)
  }
}

const answer = (text, more) => ({ expect: '> ', send: text, ...more })

const RECIPES = [
  { steps: [{ for_each: 'hosts', steps: [answer('one'), answer('two')] }, { send: 'after' }, answer('last')] },
  { steps: [{ for_each: 'hosts', ...answer('slowly', { delay: '10ms' }) }, { keys: ['Enter', 'Enter'] }] },
  { handlers: [answer('handled', { steps: [{ send: 'nested' }] })], steps: [{ expect: 'never' }, { send: 'after' }] },
  { steps: [{ cases: [answer('a\nb\nc', { again: true })] }, { send: 'after' }] },
]

const STOPS = {
  abort: (run) => void run.abort(),
  pause: (run) => run.noteManualInput(),
  deadline: () => {},
}

test('whenever a run ends or pauses, it types nothing more', async () => {
  const cases = [fc.constantFrom(...RECIPES), fc.constantFrom(...Object.keys(STOPS)), fc.integer({ min: 1, max: 400 })]
  const property = fc.asyncProperty(...cases, async (recipe, stop, ms) => {
    const deadline = stop === 'deadline' ? `${ms}ms` : 'none'
    // Attached, so that the program stays alive to receive anything that is typed.
    const { run, clock, terminal } = await play({ ...HOSTS, ...recipe, deadline }, prompts, {
      attached: true,
      within: ms,
    })
    STOPS[stop](run)
    const writes = terminal.lastInput.count
    await clock.advance(2000)
    expect(run.status).not.toBe('running')
    expect(terminal.lastInput.count).toBe(writes)
  })
  await fc.assert(property, { seed: 10, numRuns: 60 })
})

test.each([
  ['timeout', ['1s', '2s']],
  ['delay', ['1ms', '2ms']],
  ['max', ['1', '2']],
])('the entry of a for_each may be the %s of its own step', async (key, list) => {
  const step = { for_each: 'list', ...answer('x'), [key]: '${{ item }}', steps: [{ say: 'done' }] }
  const { result } = await play({ params: { list: { default: list } }, steps: [step], finish: 'keep' }, prompts)
  expect(result).toMatchObject({ status: 'completed', message: 'done\ndone' })
})

import { expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { recipeFor, useTools } from './support.js'

const DONE = { expect: 'done' }
const ANSWER = 'Next: run_recipe with job_id term-1 and answer. Or use write_stdin'

test.each([
  [
    'a near miss',
    recipeFor('read -p "Name: " x', { steps: [{ expect: 'name:' }] }),
    ['Name:', '[awaited: "name:"]', 'letter case', ANSWER, '[reason: unexpected_prompt]'],
  ],
  [
    'a timeout',
    recipeFor('echo working; sleep 600', { steps: [{ expect: 'working' }, { ...DONE, timeout: '10ms' }] }),
    ['working', '[step: steps.2 (line 1)]', '[awaited: "done"]', 'with job_id term-1 waits again', '[reason: timeout]'],
  ],
  [
    'an early exit',
    recipeFor('echo oops; exit 2', { steps: [DONE] }),
    ['oops', '[step: steps.1 (line 1)]', '[awaited: "done"]', '[reason: exited]', '[status: failed]', '[exit code: 2]'],
  ],
  ['a kill', recipeFor('kill -KILL $$', { steps: [DONE] }), ['[status: failed]', '[signal: SIGKILL]']],
  [
    'a prompt that would show a secret',
    recipeFor('read -p "Password: " x', {
      params: { password: { secret: true, default: 'hunter22' } },
      steps: [{ expect: 'Password:', send: '${{ password }}' }],
    }),
    ['Password:', 'The secret was not typed', 'visible: true', 'with job_id term-1 tries again', '[reason: echo_on]'],
  ],
])('the text for %s says where, why and what next, briefly', async (_, source, parts) => {
  const { text } = await useTools().run({ source })
  expect(parts.filter((part) => !text.includes(part))).toEqual([])
  expect(text.length).toBeLessThan(500)
})

test('doing what the hint says completes the run', async () => {
  const { run } = useTools()
  const steps = [{ expect: 'Name:' }, { expect: 'Age:', send: '7' }]
  const { text } = await run({ source: recipeFor('read -p "Age: " x; [ $x = 7 ]', { steps }) })
  const [[, job_id], [, goto]] = [/\[job_id: (.+)\]/.exec(text), /goto "(.+?)"/.exec(text)]
  expect((await run({ job_id, goto })).status).toBe('completed')
})

test('a second pause at the same prompt names it, though there is no new output', async () => {
  const { run } = useTools()
  const { job_id } = await run({ source: recipeFor('read -p "Name: " x', { steps: [DONE] }) })
  expect((await run({ job_id })).text).toContain('Question (text): Name:')
})

test.runIf(needs('whiptail'))(
  'a pause at a menu shows the screen and its selected row, and points to select',
  async () => {
    const { run, write } = useTools()
    const steps = [{ expect: { text: 'Berry', in: 'selection' }, keys: ['Enter'] }]
    const { job_id, text } = await run({ source: recipeFor('whiptail --menu Pick 10 30 3 a Apple b Berry', { steps }) })
    expect(text).toMatch(/\n\[screen\][\s\S]*«a Apple»[\s\S]*focus: a +Apple[\s\S]*Next: write_stdin \(select\)/)
    await write({ job_id, keys: ['Down'] })
    expect((await run({ job_id })).status).toBe('completed')
  },
)

test.each([
  ['its own words', 'it broke', true],
  ["the program's words", 'it broke: ${{ why }}', false],
])('a failure in %s comes with the output that it needs', async (_, fail, long) => {
  const steps = [{ expect: { regex: 'FATAL (?<why>.+)\\n' }, fail }]
  const { text } = await useTools().run({ source: recipeFor('seq 50; echo FATAL the disk is full', { steps }) })
  expect(text).toContain('49\n50\nFATAL the disk is full\n')
  expect(text.includes('\n1\n2\n')).toBe(long)
})

test('entries that no iteration set are left out of the text', async () => {
  const cases = [{ expect: { regex: 'bad (?<error>\\w+)\\n' } }, { expect: 'good' }]
  const params = { items: { type: 'list', default: ['a', 'b'] } }
  const steps = [{ for_each: 'items', as: 'item', steps: [{ cases }] }]
  const { text, captures } = await useTools().run({ source: recipeFor('echo good; echo bad b', { params, steps }) })
  expect(captures).toEqual({ error: [null, 'b'] })
  expect(text).toBe('Recipe (inline) completed.\nerror[1]: b\n[status: completed]\n[exit code: 0]')
})

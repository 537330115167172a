import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../support/scratch.js'
import { eventually, GATE, isAlive, pidIn, recipeFor, release, useTools } from './support.js'

const WIZARD = 'read -p "Name: " name; read -p "Colour: " colour; echo "made $name-$colour."'
const NAME = { expect: 'Name:', send: 'Ann' }
const MADE = { id: 'made', expect: { regex: 'made (?<what>\\S+)\\.' } }
const COMPLETE = recipeFor(WIZARD, { steps: [NAME, { expect: 'Colour:', send: 'red' }, MADE] })
const INCOMPLETE = recipeFor(WIZARD, { steps: [NAME, MADE] })

test('a completed run reads as its captures and two markers', async () => {
  const { run, sessions } = useTools()
  const steps = []
  const result = await run({ source: COMPLETE }, { progress: (message) => steps.push(message) })
  expect(result.text).toBe('Recipe (inline) completed.\nwhat: Ann-red\n[status: completed]\n[exit code: 0]')
  expect(steps).toContain('step made (line 1)')
  expect(sessions.all()).toEqual([])
})

test('a pause shows the step, what was awaited, the prompt and what to do; answer resumes', async () => {
  const { run } = useTools()
  const paused = await run({ source: INCOMPLETE })
  expect(paused).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', job_id: 'term-1' })
  for (const part of [
    'Colour:',
    '[step: made (line 1)]',
    'made (?<what>',
    'run_recipe with job_id term-1 and answer',
  ]) {
    expect(paused.text).toContain(part)
  }
  expect(paused.text).toMatch(/\[reason: unexpected_prompt\]\n\[status: yielded\]\n\[job_id: term-1\]$/)
  expect(await run({ job_id: 'term-1', answer: 'blue' })).toMatchObject({ captures: { what: 'Ann-blue' } })
})

test('after help by hand the run completes, and mentions draft_recipe once', async () => {
  const { run, write, draft } = useTools()
  const { job_id } = await run({ source: INCOMPLETE })
  expect((await write({ job_id, chars: 'green\n' })).text).toContain(
    'A recipe is paused here: run_recipe with job_id term-1',
  )
  const done = await run({ job_id })
  expect(done).toMatchObject({ status: 'completed', captures: { what: 'Ann-green' } })
  expect(done.hint).toContain('draft_recipe with job_id term-1')
  expect((await draft({ job_id })).text).toContain('Colour:')
  const again = await run({ job_id })
  expect(again.status).toBe('completed')
  expect(again.text).not.toContain('draft_recipe')
})

test('a missing or wrong answer is an error, and the run stays paused', async () => {
  const { run } = useTools()
  const ask = { expect: 'Colour:', yield: { message: 'Which?', into: 'c', choices: ['red', 'tan'] }, send: '${{ c }}' }
  const paused = await run({ source: recipeFor(WIZARD, { steps: [NAME, ask, MADE] }) })
  expect(paused.text).toMatch(/Which\?\n[\s\S]*\[choices: red \| tan\]/)
  await expect(run({ job_id: 'term-1' })).rejects.toThrow(/answer/)
  await expect(run({ job_id: 'term-1', answer: 'pink' })).rejects.toThrow(/red/)
  const done = await run({ job_id: 'term-1', answer: 'tan' })
  expect(done.text).toBe('Recipe (inline) completed.\nwhat: Ann-tan\n[status: completed]\n[exit code: 0]')
})

test('the text gives each capture once, and the result has them all', async () => {
  const { run } = useTools()
  const steps = [
    { expect: 'Name:', capture: 'intro', yield: 'Go on?', send: 'Ann' },
    { expect: { regex: 'made (?<what>\\w+)\\.' } },
  ]
  const paused = await run({ source: recipeFor('seq 8 9; read -p "Name: " x; echo "made $x."', { steps }) })
  expect(paused.text).toMatch(/^Recipe \(inline\) paused: Go on\?\n8\n9\nName: ?\n/)
  const done = await run({ job_id: paused.job_id })
  expect(done.text).toBe('Recipe (inline) completed.\nwhat: Ann\n[status: completed]\n[exit code: 0]')
  expect(done.captures).toEqual({ intro: '8\n9', what: 'Ann' })
  expect((await run({ job_id: paused.job_id })).text).toMatch(/\nintro:\n8\n9\nwhat: Ann\n/)
})

test('a question that comes again after its answer is not spelled out again', async () => {
  const { run } = useTools()
  const handlers = [{ expect: 'Keep?', yield: { message: 'Keep this one?', into: 'keep' }, send: '${{ keep }}' }]
  const source = recipeFor('for n in 1 2; do read -p "$n. Keep? " x; done', { handlers, steps: [MADE] })
  const { job_id, text } = await run({ source })
  expect(text).toMatch(/Keep this one\?[\s\S]*Next:/)
  const second = await run({ job_id, answer: 'y' })
  expect(second).toMatchObject({ message: 'Keep this one?', repeated: true })
  expect(second.text).toMatch(/paused: The same question again\.\n[\s\S]*2\. Keep\? ?\n\[step: .*\n(?!Next)/)
})

test("a result is the same wherever the recipe's file lives", async () => {
  const { run } = useTools()
  const params = { name: 'shop' }
  const source = readFileSync(new URL('../../recipes/npm-init.yaml', import.meta.url), 'utf8')
  expect((await run({ source, params, workdir: scratch() })).output).toContain('"license"')
  expect((await run({ recipe: 'npm-init', params, workdir: scratch() })).output).toContain('"license"')
})

test('goto resumes at a step', async () => {
  const { run } = useTools()
  const steps = [NAME, { expect: 'never' }, { id: 'colour', expect: 'Colour:', send: 'red' }, MADE]
  const { job_id } = await run({ source: recipeFor(WIZARD, { steps }) })
  expect(await run({ job_id, goto: 'colour' })).toMatchObject({ status: 'completed', captures: { what: 'Ann-red' } })
})

test('a long run goes on by itself; an empty poll leaves it running and hears of its end', async () => {
  const { run, write, folder } = useTools()
  const source = recipeFor(`${GATE}; ${WIZARD}`, { steps: JSON.parse(COMPLETE).steps })
  const { job_id, status } = await run({ source, yield_time_ms: 0 })
  expect(status).toBe('running')
  expect((await write({ job_id, yield_time_ms: 0 })).hint).toContain('A recipe is running here')
  const poll = write({ job_id })
  release(folder)
  expect((await poll).hint).toContain('The recipe has completed')
  expect((await run({ job_id })).captures).toEqual({ what: 'Ann-red' })
})

test('input pauses a live run, and job_id alone resumes it', async () => {
  const { run, write, manage, folder } = useTools()
  const { job_id } = await run({
    source: recipeFor(`${GATE}; read x; echo "made $x."`, { steps: [MADE] }),
    yield_time_ms: 0,
  })
  await write({ job_id, chars: 'early\n', yield_time_ms: 0 })
  expect((await manage({ action: 'list' })).sessions[0].recipe).toBe('yielded')
  release(folder)
  expect(await run({ job_id })).toMatchObject({ status: 'completed', captures: { what: 'early' } })
})

test('a pause that came between calls is shown before it can be answered', async () => {
  const { run, manage, folder } = useTools()
  const { job_id } = await run({ source: recipeFor(`${GATE}; ${WIZARD}`, { steps: [NAME, MADE] }), yield_time_ms: 0 })
  release(folder)
  await eventually(async () => expect((await manage({ action: 'list' })).sessions[0].recipe).toBe('yielded'))
  const shown = await run({ job_id, answer: 'blind' })
  expect(shown).toMatchObject({ status: 'yielded', hint: expect.stringContaining('answer and goto were not used') })
  expect((await run({ job_id, answer: 'seen' })).captures).toEqual({ what: 'Ann-seen' })
})

test('say returns running with the message', async () => {
  const { run, folder } = useTools()
  const said = await run({
    source: recipeFor(`echo code 7; ${GATE}`, { steps: [{ expect: 'code 7', say: 'Enter 7.' }] }),
  })
  expect(said.text).toMatch(/Enter 7\.\n[\s\S]*\[status: running\]/)
  release(folder)
  expect((await run({ job_id: said.job_id })).status).toBe('completed')
})

test('runs on a live terminal from its current prompt, and leaves it open with nothing to reread', async () => {
  const { exec, run, write } = useTools()
  const { job_id } = await exec({ cmd: `${WIZARD}; read -p "More? " x; echo bye` })
  const steps = [...JSON.parse(COMPLETE).steps, { expect: 'More? ' }]
  expect(await run({ job_id, source: JSON.stringify({ steps }) })).toMatchObject({ status: 'completed', job_id })
  expect((await write({ job_id, chars: '\n' })).output).toBe('\nbye\n')
})

test('a failed run has closed its own program, and leaves one that it was attached to', async () => {
  const { exec, run } = useTools()
  const script = 'echo pid $$; read -p "Name: " x'
  const steps = [{ expect: 'Name:', fail: 'no way' }]
  const own = await run({ source: recipeFor(script, { steps }) })
  expect(own).toMatchObject({ status: 'failed', reason: 'fail', message: 'no way' })
  expect(own).not.toHaveProperty('job_id')
  expect(isAlive(pidIn(own.output))).toBe(false)
  const { job_id, output } = await exec({ cmd: script })
  expect((await run({ job_id, source: JSON.stringify({ steps }) })).text).toContain('The program is still open')
  expect(isAlive(pidIn(output))).toBe(true)
})

test.each([
  ['spawn: [no-such-program]\nsteps: [{ expect: x }]'],
  ['requires: [no-such-program]\nspawn: [sh]\nsteps: [{ expect: x }]'],
])('a program that cannot start is a failed run: %j', async (source) => {
  const result = await useTools().run({ source })
  expect(result).toMatchObject({
    status: 'failed',
    reason: 'spawn',
    message: expect.stringContaining('no-such-program'),
  })
})

test('an aborted start ends its program; an aborted wait leaves the run going', async () => {
  const { run, folder, sessions } = useTools()
  const source = recipeFor(`echo pid $$ > pid; ${GATE}; echo made it.`, { steps: [MADE] })
  const controller = new AbortController()
  const call = run({ source }, { signal: controller.signal })
  const pid = await eventually(() => pidIn(readFileSync(join(folder, 'pid'), 'utf8')))
  controller.abort(new Error('stop'))
  await expect(call).rejects.toThrow('stop')
  expect([isAlive(pid), sessions.all()]).toEqual([false, []])

  const { job_id } = await run({ source, yield_time_ms: 0 })
  await expect(run({ job_id }, { signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/)
  release(folder)
  expect((await run({ job_id })).status).toBe('completed')
})

test('captures too long for a result are cut, the longest first, and saved whole', async () => {
  const { run } = useTools({ spillDir: scratch() })
  const source = recipeFor('seq 30000; echo made it.', { steps: [{ ...MADE, capture: 'all' }] })
  const result = await run({ source })
  expect(Buffer.byteLength(result.text)).toBeLessThan(50_000)
  expect(result).toMatchObject({
    truncated: true,
    captures: { what: 'it', all: expect.stringMatching(/^1\n2\n[\s\S]*…$/) },
  })
  expect(JSON.parse(readFileSync(result.spill_path, 'utf8')).all.split('\n')).toHaveLength(30_000)
})

test('list_recipes finds the recipes of the workspace and of recipeDirs, under names that run', async () => {
  const shelf = scratch()
  const { run, list, folder } = useTools({ recipeDirs: [shelf], secrets: ['DEPLOY'] })
  mkdirSync(join(folder, '.dsh/recipes'), { recursive: true })
  const source = recipeFor('touch "$0"', {
    description: 'Zebra maker.',
    params: { size: { default: 'big' } },
    steps: [{ expect: { exit: 0 } }],
  })
  for (const place of [shelf, join(folder, '.dsh/recipes')]) writeFileSync(join(place, 'z.json'), source)
  const lines = (await list({ query: 'zebra' })).text.split('\n').sort()
  expect(lines).toEqual([
    'Secrets that you may name: DEPLOY',
    'project/z(size?): Zebra maker.',
    'z(size?): Zebra maker.',
  ])
  expect((await list({ name: 'z' })).text).toContain('size (string, default "big")')
  expect((await list({ query: 'unheard' })).text).toContain('No recipe has all of those words')
  expect((await run({ recipe: 'project/z', workdir: '.dsh' })).status).toBe('completed')
  expect(existsSync(join(folder, '.dsh/bash'))).toBe(true)
})

test.each([
  [{}, 'give recipe or source to start a run, or job_id to resume one'],
  [{ recipe: 'ssh-keygen', source: 'steps: []' }, 'give recipe or source, not both'],
  [{ source: 'spawn: [sh]\nsteps:\n  - expct: x' }, /source:3:5[\s\S]*expect/],
  [{ source: COMPLETE, params: { colour: 'red' } }, 'no parameter "colour"'],
  [{ source: COMPLETE, answer: 'y' }, 'answer resumes a paused run'],
  [{ source: 'steps: [{ expect: x }]' }, 'job_id'],
  [{ job_id: 'term-1', params: { a: 1 } }, 'params is for the start of a run'],
  [{ job_id: 'term-1', source: COMPLETE }, 'a recipe is already paused on term-1'],
  [{ job_id: 'term-1', goto: 'nowhere' }, 'nowhere'],
])('refuses %j', async (args, message) => {
  const { run } = useTools()
  await run({ source: INCOMPLETE })
  await expect(run(args)).rejects.toThrow(message)
  expect((await run({ job_id: 'term-1', answer: 'red' })).status).toBe('completed')
})

test("a resume's answer takes the place of readline's prefilled default", async () => {
  const { run } = useTools()
  const source = recipeFor('read -e -i my-app -p "Project: " name; echo "made $name."', { steps: [MADE] })
  const { job_id } = await run({ source })
  expect((await run({ job_id, answer: 'shop' })).captures).toEqual({ what: 'shop' })
})

test.each([
  ['a later step matches', 'read -p "Name: " name', 'Next: run_recipe with job_id term-1 and that goto.'],
  ['a password is asked for', 'read -sp "Password: " word', 'Next: give the password as above, then run_recipe'],
])('where %s, the advice is not to resume with an answer', async (_, script, advice) => {
  const { text } = await useTools().run({ source: recipeFor(script, { steps: [{ expect: 'Flavour' }, NAME] }) })
  expect(text).toContain(advice)
})

test('after a part of an answer was taken, the advice is to resume without one', async () => {
  const { run } = useTools()
  const steps = [{ expect: 'Mode:', answer: 'fast' }, NAME, MADE]
  const script = 'read -n1 -p "Mode: " mode; echo; read -p "Name: " name; echo "made $mode-$name."'
  const { job_id, text } = await run({ source: recipeFor(script, { steps }) })
  expect(text).toContain(`Next: run_recipe with job_id ${job_id} resumes.`)
  expect((await run({ job_id })).captures).toEqual({ what: 'f-Ann' })
})

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import schema from '../../schema/recipe.schema.json' with { type: 'json' }
import { needs } from '../support/programs.js'
import { GATE, recipeFor, useTools } from './support.js'

const MACHINERY = /n[0-9a-f]{16}|_report|stty|def mark|_run_|globalThis/

const count = (text, part) => text.split(part).length - 1

test.each([
  ['sh-run', 'sh', ['echo fine', 'ls /no/such/place'], 'No such file'],
  ['sh-run', 'sh', ['printf "oo%s\\n" ps; false'], 'oops'],
  ['python-repl', 'python3', ['print(1)', '1/0'], 'division by zero'],
  ['node-repl', 'node', ['nope()'], 'nope is not defined'],
])('a failed %s says what is wrong once, with none of its machinery', async (recipe, program, commands, error) => {
  if (!needs(program)) return
  const result = await useTools().run({ recipe, params: { commands } })
  expect(result.text).toMatch(new RegExp(`^Recipe ${recipe} failed: `))
  expect(JSON.stringify(result)).not.toMatch(MACHINERY)
  expect(count(result.text, error), result.text).toBe(1)
})

test('no marker shows in a pause, a page, a screen or a peek', async () => {
  const { run, write, manage } = useTools()
  const first = await run({ recipe: 'sh-run', params: { commands: ['echo one', 'printf "Name: "; read x'] } })
  const { job_id } = first
  const shown = [first, await write({ job_id, screen: true }), await manage({ action: 'peek', job_id })]
  for (const { text } of shown) expect(text).toMatch(/one\n+Name:/)
  expect(JSON.stringify(shown)).not.toMatch(MACHINERY)
})

test("the program's output stays, even where it repeats a line of a helper or shares one with a marker", async () => {
  const steps = [
    { expect: '> ', send: 'echo first; printf "kept%s\\n" ${{ nonce }}' },
    { expect: { regex: 'kept\\w+\\n' }, send: 'exit' },
  ]
  const { output } = await useTools().run({ source: recipeFor('PS1="> " sh -i', { steps }) })
  expect(output).toMatch(/^first\nkept\n/)
})

test('a running command or recipe has its screen, which the text shows only where it adds something', async () => {
  const { exec, run } = useTools()
  const command = await exec({ cmd: `echo up; ${GATE}`, wait_for: 'up\\n' })
  expect(command).toMatchObject({ status: 'running', screen: 'up' })
  expect(command.text).toMatch(/^Matched\. Still running: echo up; .*\nup\n\[status/)
  const late = await exec({ cmd: GATE, wait_for: 'never', yield_time_ms: 0 })
  expect([command.matched, late.matched]).toEqual([true, undefined])
  expect(late.text).toMatch(/^Still running: .*Wait with/s)
  const { job_id } = await run({ source: recipeFor(`echo up; ${GATE}`, { steps: [{ expect: 'up\n', say: 'Up.' }] }) })
  const { text, awaiting_exit } = await run({ job_id, yield_time_ms: 0 })
  expect(awaiting_exit).toBe(true)
  expect(text).toMatch(
    /^Recipe \(inline\) is running: .*waits for the program to exit\.\n\[screen\]\nup\n.*finish: keep/s,
  )
})

test('a run that pauses after its last step says that finish: keep would leave the program open', async () => {
  const { run } = useTools()
  const recipe = (rest) =>
    recipeFor('while read -p "> " x; do :; done', { steps: [{ expect: '> ', send: 'a' }], ...rest })
  const paused = await run({ source: recipe() })
  expect(paused).toMatchObject({ status: 'yielded', awaiting_exit: true })
  expect(paused.text).toMatch(/Its steps are done.*finish: keep/s)
  expect(await run({ source: recipe({ finish: 'keep' }) })).toMatchObject({ status: 'completed', job_id: 'term-2' })
})

test('a search that finds no recipe points to answers', async () => {
  expect((await useTools().list({ query: 'unheard' })).text).toContain('exec_command with answers')
})

test("the syntax card's recipe runs", async () => {
  const { list, run, folder } = useTools()
  const script = '#!/bin/bash\nread -p "Region " r; read -sp "Password:" p; echo "$r $p" > got; echo release 7 is live'
  writeFileSync(join(folder, 'setup'), script, { mode: 0o755 })
  const [, source] = /```yaml\n(.*?)```/s.exec((await list({ syntax: true })).text)
  expect((await run({ source, params: { password: 'hunter2' } })).captures).toEqual({ release: '7' })
  expect(readFileSync(join(folder, 'got'), 'utf8')).toBe('eu hunter2\n')
})

test('the syntax card names every key of a recipe and of a step', async () => {
  const { text } = await useTools().list({ syntax: true })
  const keys = [schema, schema.definitions.step].flatMap(({ properties }) => Object.keys(properties))
  expect(keys.filter((key) => key !== '$schema' && !new RegExp(`\\b${key}\\b`).test(text))).toEqual([])
})

test.runIf(needs('dialog'))('the text has a dialog once, and only the words of those that were answered', async () => {
  const { exec, write } = useTools()
  const cmd =
    'echo Starting; dialog --yesno "Go on?" 6 30; dialog --infobox "It went well" 4 30; printf "\\n│ a │ b │\\n"'
  const { job_id, text } = await exec({ cmd })
  expect(count(text, 'Go on?'), text).toBe(1)
  expect(text).toContain('\nStarting\n')
  const done = await write({ job_id, answers: [{ question: 'Go on', answer: 'yes' }] })
  expect(done.text).toMatch(/^It went well\n│ a │ b │$/m)
  expect(done.output).toContain('┌')
})

test('rows and cols size the terminal, and paste types no Enter', async () => {
  const { exec, write } = useTools()
  const { job_id, output } = await exec({ cmd: 'stty size; read -e x; echo "[$x]"', rows: 40, cols: 132 })
  expect(output).toBe('40 132\n')
  expect((await write({ job_id, paste: 'a b' })).status).toBe('waiting')
  expect((await write({ job_id, paste: ' c', keys: ['Enter'] })).output).toContain('[a b c]')
  await expect(exec({ cmd: 'true', cols: 1 })).rejects.toThrow('cols: expected a whole number from 2')
})

test('a refusal has the options once, whether or not the menu is in the same result', async () => {
  const { exec, write } = useTools()
  const cmd = 'PS3="Region? "; select it in europe asia; do break; done'
  const first = await exec({ cmd, answers: [{ question: 'region', answer: 'mars' }] })
  const second = await write({ job_id: first.job_id, select: 'mars' })
  for (const { text } of [first, second]) expect([count(text, 'asia'), count(text, '"mars"')], text).toEqual([1, 1])
})

test('a long list is folded in the text once it has been answered', async () => {
  const { exec } = useTools()
  const cmd = 'for n in $(seq 12); do echo "$n) disk-$n"; done; read -p "Disk: " n; echo "took $n"'
  const { text, output } = await exec({ cmd, answers: [{ question: 'disk', answer: 'disk-7' }] })
  expect(text).toContain('\n7) disk-7\n[11 other options]\nDisk: 7\ntook 7\n')
  expect(output).toContain('12) disk-12')
})

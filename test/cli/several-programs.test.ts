import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { folderWith } from '../engine/recipe/support.js'
import { CLI, runCli } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { atTerminal, read } from './support.js'

const HAND_BACK = '\x1d'

/** Runs `script` for the hosts a, b and c at once. */
function fleet(script, options = {}) {
  const run = { spawn: ['sh', 'host.sh', '${{ item }}'], steps: [{ expect: { regex: 'up (?<up>.+)\\.' } }] }
  const steps = [{ id: 'all', for_each: 'hosts', parallel: 3, run, ...options }]
  return folderWith({
    'host.sh': `echo "noise of $1"; ${script}; echo "up $1$more."`,
    'r.yaml': JSON.stringify({ params: { hosts: { default: ['a', 'b', 'c'] } }, steps }),
  })
}
const B_FAILS = '[ $1 = b ] && { echo no route; exit 9; }'

test('a terminal shows progress over the list, and then only the result', async () => {
  const cwd = fleet(`${B_FAILS}; until [ $1 = a -o -e gate ]; do sleep 0.02; done`, { on_fail: 'continue' })
  const person = atTerminal('run r.yaml', { cwd })
  await person.sees('r: 2 of 3 done, 1 failed, step all')
  writeFileSync(join(cwd, 'gate'), '')
  expect(await person.exitCode()).toBe(0)
  expect(person.text()).toMatch(
    /^(all for [ab]: .*\n){2}all for c: completed\nup\[1\]: a\nup\[3\]: c\nfailure\[2\]: .*9.*\ndsh-expect: completed.*\n {2}failed: 1 of 3\n\[/,
  )
})

test('--capture keeps the place of a run that failed, and says that one did', async () => {
  const cwd = fleet(B_FAILS, { on_fail: 'continue' })
  const { stdout, stderr } = await runCli(['run', 'r.yaml', '--capture', 'up'], { cwd })
  expect([stdout, stderr]).toEqual(['a\n\nc\n', expect.stringContaining('failed: 1 of 3')])
})

test('a failure shows the output of that program alone', async () => {
  const { code, stdout, stderr } = await runCli(['run', 'r.yaml'], { cwd: fleet(B_FAILS) })
  expect(stderr).toMatch(/failed \(exited\) at all\/.*\n {2}message: all for b: [\s\S]*no route\n {2}exit code: 9/)
  expect([code, (stdout + stderr).match(/noise.*/g)]).toEqual([1, ['noise of b']])
})

test('the keyboard goes to each program that pauses, one at a time', async () => {
  const cwd = fleet(`[ $1 = b ] || { printf 'Code for %s: ' $1; read more; }`)
  const person = atTerminal('run r.yaml', { cwd, rows: 50 })
  const seen = []
  for (const _ of [1, 2]) {
    const asking = new RegExp(`hands it back.*\\nCode for ([^${seen}b]):$`)
    await person.sees(asking)
    seen.push(asking.exec(person.text())[1])
    person.type(`-${seen.at(-1)}\r${HAND_BACK}`)
  }
  expect(await person.exitCode()).toBe(0)
  expect(person.text()).toContain('up[1]: a-a\nup[2]: b\nup[3]: c-c')
})

test.runIf(needs('whiptail'))('a full-screen program that pauses is drawn for the person', async () => {
  const cwd = fleet(`[ $1 != b ] || whiptail --yesno 'Reboot now?' 8 30 || echo declined > reply`)
  const person = atTerminal('run r.yaml', { cwd })
  await person.sees(/Reboot now\?[\s\S]*<Yes> +<No>[\s\S]*keyboard is yours/)
  person.type('\t\r')
  expect(await person.exitCode()).toBe(0)
  expect([read(cwd, 'reply'), person.display.buffer.active.type]).toEqual(['declined\n', 'normal'])
})

test('check and graph cover `run`, and --cast and test refuse it by name', async () => {
  const cwd = fleet('true', { retry: 2, on_fail: { goto: 'all' } })
  expect((await runCli(['check', 'r.yaml'], { cwd })).stdout).toBe('r.yaml: ok\n')
  expect((await runCli(['graph', 'r.yaml'], { cwd })).stdout).toMatch(/all: .*run[\s\S]*-->\|".*fail.*"\| s1/)
  for (const command of ['run', 'test']) {
    const result = await runCli([command, 'r.yaml', '--cast', 'r.cast'], { cwd })
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('starts others with `run`') })
  }
})

test('a run that is killed has told how each host ended so far', async () => {
  const cwd = fleet(`${B_FAILS}; [ $1 = a ] || kill -KILL $PPID`, { on_fail: 'continue', parallel: 1 })
  const { stderr } = await runCli(['run', 'r.yaml', '--json'], { cwd })
  expect(stderr).toMatch(/^all for a: completed\nall for b: failed: .*code 9.*\n$/)
})

test('a list waits its turn when descriptors run out', async () => {
  const cwd = fleet('sleep 0.1', { parallel: 50 })
  const hosts = Array.from({ length: 30 }, (_, index) => `hosts=h${index}`)
  const command = ['ulimit -n 64; exec "$@"', 'sh', process.execPath, CLI, 'run', 'r.yaml', ...hosts, '--json']
  const { stdout } = await promisify(execFile)('sh', ['-c', ...command], { cwd })
  expect(JSON.parse(stdout).captures.failure).toEqual(hosts.map(() => null))
})

test.each([
  ['its own program', (spawn, step) => ({ spawn, steps: [{ ...step, secret: true }] })],
  ['a program that it runs', (spawn, step) => ({ steps: [{ secret: true, run: { spawn, steps: [step] } }] })],
])("the person's terminal never shows what a secret step gets from %s", async (_, recipeOf) => {
  const spawn = 'printf "$(cat token) Sure? "; read x; cat token; echo " ends"'
  const recipe = recipeOf(spawn, { expect: { regex: '(?<t>tok\\S+) ends' } })
  const cwd = folderWith({ token: 'tok_9f8e7d6c', 'r.yaml': JSON.stringify(recipe) })
  const person = atTerminal('run r.yaml', { cwd, rows: 50 })
  await person.sees('keyboard is yours')
  person.type(`y\r${HAND_BACK}`)
  expect(await person.exitCode()).toBe(0)
  expect(person.text()).toContain('t: ***')
  expect(person.text()).not.toContain('9f8e')
})

test('the outcomes stay out of JSON that shares its pipe with standard error', async () => {
  const command = ['-c', 'exec "$@" 2>&1', 'sh', process.execPath, CLI, 'run', 'r.yaml', '--json']
  const { stdout } = await promisify(execFile)('sh', command, { cwd: fleet('true') })
  expect(JSON.parse(stdout).captures.up).toEqual(['a', 'b', 'c'])
})

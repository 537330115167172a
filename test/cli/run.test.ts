import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI, runCli } from '../support/cli.js'
import { eventually, isAlive, project, read } from './support.js'

const run = (cwd, args = [], env = {}) => runCli(['run', 'r.yaml', ...args], { cwd, env })
const ASK = `printf 'Name: '; read name; echo "Hello, $name."`
const GREET = { steps: [{ expect: 'Name:', send: 'Ada' }, { expect: { regex: 'Hello, (?<who>\\w+)\\.' } }] }

describe.each([
  ['completed', undefined, 0, ASK, GREET],
  ['failed', 'fail', 1, ASK, { steps: [{ expect: 'Name:', fail: 'No names.' }] }],
  ['failed', 'exited', 1, 'exit 7', {}],
  ['failed', 'spawn', 1, '', { spawn: ['no-such-program'] }],
  ['failed', 'spawn', 1, '', { requires: ['no-such-program'] }],
  ['yielded', 'unexpected_prompt', 3, ASK, { steps: [{ expect: 'Age:' }] }],
  ['yielded', 'asked', 3, ASK, { steps: [{ expect: 'Name:', yield: 'Who?' }] }],
  ['yielded', 'timeout', 3, 'sleep 600', { steps: [{ expect: 'never', timeout: '200ms' }] }],
])('%s %s exits %i', (status, reason, exitCode, script, recipe) => {
  test('and says so on standard error', async () => {
    const { code, stderr } = await run(project(script, recipe))
    expect(stderr).toContain(reason ? `(${reason})` : 'completed')
    expect(code).toBe(exitCode)
  })

  test('and with --json prints one object, and leaves no program', async () => {
    const cwd = project(script, recipe)
    const { code, stdout, stderr } = await run(cwd, ['--json'])
    const result = JSON.parse(stdout)
    expect([code, result.status, result.reason, stderr]).toEqual([exitCode, status, reason, ''])
    expect(existsSync(join(cwd, 'program.pid')) && isAlive(cwd)).toBe(false)
  })
})

describe('in a pipe', () => {
  test('the output is plain text in its last form, followed by the captures', async () => {
    const { stdout } = await run(project(`printf '\\033[1m10%%\\r100%%\\033[0m\\n'; ${ASK}`, GREET))
    expect(stdout).toBe('100%\nName: Ada\nHello, Ada.\nwho: Ada\n')
  })

  test('--quiet leaves the captures', async () => {
    expect(await run(project(ASK, GREET), ['--quiet'])).toMatchObject({ stdout: 'who: Ada\n', stderr: '' })
  })

  test('a failure under --quiet shows the output that was not seen', async () => {
    const { stderr } = await run(project('echo disk full; exit 7'), ['--quiet'])
    expect(stderr).toMatch(/failed \(exited\)[\s\S]*disk full[\s\S]*exit code: 7/)
  })

  test('what a step says goes to standard error, also with --json', async () => {
    const { stdout, stderr } = await run(project('true', { steps: [{ say: 'One.' }, { say: 'Two.' }] }), ['--json'])
    expect([JSON.parse(stdout).status, stderr]).toEqual(['completed', 'One.\nTwo.\n'])
  })

  test('a large result arrives whole', async () => {
    const cwd = project('seq 200000', { steps: [{ expect: { exit: 0 }, capture: 'all' }] })
    expect(JSON.parse((await run(cwd, ['--json'])).stdout).captures.all.split('\n')).toHaveLength(200_000)
  })

  test('finish: keep closes the program, since nobody could use it', async () => {
    const cwd = project(ASK, { steps: [{ expect: 'Name:' }], finish: 'keep' })
    expect([(await run(cwd)).code, isAlive(cwd)]).toEqual([0, false])
  })

  test.runIf(existsSync('/dev/full'))(
    'a recording that cannot be kept exits 1, and the result is still one object',
    async () => {
      const { code, stdout, stderr } = await run(project('true'), ['--json', '--cast', '/dev/full'])
      expect([code, JSON.parse(stdout).status]).toEqual([1, 'completed'])
      expect(stderr).toContain('ENOSPC')
    },
  )

  function start(cwd, ...args) {
    const child = spawn(process.execPath, [CLI, 'run', 'r.yaml', ...args], { cwd })
    onTestFinished(() => child.kill())
    return child
  }

  test('a reader that leaves ends the run', async () => {
    const cwd = project('exec yes')
    const child = start(cwd)
    await once(child.stdout, 'data')
    child.stdout.destroy()
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')])
    expect(stderr).toContain('Cannot write to standard output')
    expect([code, isAlive(cwd)]).toEqual([1, false])
  })

  test.each(['SIGINT', 'SIGTERM'])(
    'at %s the result is printed, and the command dies of the signal',
    async (signal) => {
      const cwd = project('touch started; sleep 600')
      const child = start(cwd, '--json')
      await eventually(() => read(cwd, 'started'))
      child.kill(signal)
      const [stdout, ending] = await Promise.all([text(child.stdout), once(child, 'close')])
      expect(JSON.parse(stdout)).toMatchObject({ status: 'failed', reason: 'killed' })
      expect([ending, isAlive(cwd)]).toEqual([[null, signal], false])
    },
  )
})

describe('parameters', () => {
  const recipe = {
    params: {
      one: { default: '' },
      many: { default: [] },
      table: { default: {} },
      password: { secret: true, required: false },
    },
    env: { GIVEN: '${{ one | json }} ${{ many | json }} ${{ table | json }}' },
  }
  const SCRIPT = 'printf %s "$GIVEN" > given'

  test('a list repeats its name, and a map has name.KEY', async () => {
    const cwd = project(SCRIPT, recipe)
    await run(cwd, ['one=a=b', 'many=-x', 'many=', 'table.Go on.*?=y', 'table.Port=1', 'table.Port=2'])
    expect(read(cwd, 'given')).toBe('"a=b" ["-x",""] {"Go on.*?":"y","Port":["1","2"]}')
  })

  test.each([
    [['oen=a'], 'no parameter "oen". Did you mean "one"?'],
    [['stray'], 'Expected a parameter as name=value, found an argument without =.'],
    [['one=a', 'one=b'], 'given twice'],
    [['table=a'], 'table.KEY=value'],
    [['one.a=b'], 'is not a map'],
    [['--jsno'], "Unknown option '--jsno'. See dsh-expect run --help."],
    [['--secret', 'password=UNSET_HERE'], 'variable UNSET_HERE is not set'],
    [['--cast', 'no/such/folder.cast'], 'Cannot write the recording'],
  ])('%j exits 2 before the program starts', async (args, message) => {
    const cwd = project(SCRIPT, recipe)
    const { code, stdout, stderr } = await run(cwd, [...args, '--json'])
    expect(stderr).toContain(message)
    expect(JSON.parse(stdout).error).toContain(message)
    expect([code, existsSync(join(cwd, 'program.pid'))]).toEqual([2, false])
  })

  test.each(['hunter2', 'password=hunter2', 'password=hunter2!'])(
    '--secret %s is refused without repeating the value',
    async (option) => {
      const { code, stderr } = await run(project(SCRIPT, recipe), ['--secret', option])
      expect(code).toBe(2)
      expect(stderr).not.toContain('hunter2')
    },
  )

  test('a secret is typed, masked, and kept out of the environment', async () => {
    const cwd = project(`stty -echo; printf 'Password: '; read typed; echo "got $typed"; echo "$typed/$PW" > given`, {
      ...recipe,
      steps: [{ expect: 'Password:', send: '${{ password }}' }],
    })
    const { stdout } = await run(cwd, ['--secret', 'password=PW'], { PW: 'hunter2' })
    expect([stdout, read(cwd, 'given')]).toEqual(['Password: got ***\n', 'hunter2/\n'])
  })
})

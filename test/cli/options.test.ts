import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readFileOptions } from '../../src/cli/files.js'
import { folderWith, parse } from '../engine/recipe/support.js'
import { CLI, runCli } from '../support/cli.js'
import { execute } from '../support/installed.js'
import { project, read } from './support.js'

const run = (cwd, args = [], options = {}) => runCli(['run', 'r.yaml', ...args], { cwd, ...options })

describe('--file', () => {
  const params = { one: { default: '' }, many: { default: [] }, body: { type: 'text', default: '' } }
  const recipe = parse({
    params: { ...params, hosts: { type: 'list', pattern: '\\w+' }, port: { type: 'integer' } },
    steps: [],
  })
  const valueFrom = async (name, content) =>
    (await readFileOptions(recipe, [`${name}=${join(folderWith({ file: content }), 'file')}`]))[0].value

  test.each([
    ['many', 'a b\n\n c\n', ['a b', '', ' c']],
    ['many', '\uFEFFa\r\nb\r\n\r\n \r\n', ['a', 'b']],
    ['many', 'a\rb', ['a', 'b']],
    ['many', '\n', []],
    ['hosts', 'a \n\n \n\tb\n', ['a', 'b']],
    ['hosts', '# The web tier.\na\n  # b is gone\nc\t# new\n', ['a', 'c']],
    ['hosts', 'say "a #b"\n', ['say "a #b"']],
    ['many', '# a comment\necho a # b\n', ['# a comment', 'echo a # b']],
    ['port', '# sshd\n\n22 # default\n', '22'],
    ['port', ' 22 \n', '22'],
    ['one', '\uFEFFa b\r\n\r\n', 'a b'],
    ['body', '\uFEFFa\r\n\r\nb\r\n', 'a\n\nb\n'],
  ])('%s from %j', async (name, content, value) => expect(await valueFrom(name, content)).toEqual(value))

  test.each([
    [['many=no-such-file'], 'cannot read no-such-file: there is no such file'],
    [['many=.'], 'it is a folder'],
    [['many=/dev/zero'], 'which is the limit'],
    [['hosts=/dev/null'], 'the file is empty'],
    [['many='], 'takes name=PATH'],
    [['mayn=x'], 'Did you mean "many"?'],
    [['one=-', 'many=-'], 'Only one --file'],
  ])('%j is refused', (options, message) => expect(readFileOptions(recipe, options)).rejects.toThrow(message))

  test('a list that has only comments is refused', () =>
    expect(valueFrom('hosts', '#a\n')).rejects.toThrow('has only comments'))

  test('UTF-16 is refused with its cure', () =>
    expect(valueFrom('many', Buffer.from('\uFEFFa', 'utf16le'))).rejects.toThrow('Save it as UTF-8'))

  test('reaches the program from a file and from standard input, after the arguments', async () => {
    const cwd = project('printf %s "$GIVEN" > given', { params, env: { GIVEN: '${{ one }} ${{ many | json }}' } })
    writeFileSync(join(cwd, 'lines'), 'b\n$c\n')
    await run(cwd, ['--file', 'many=lines', 'many=a', '--file', 'one=-'], { input: 'piped\n' })
    expect(read(cwd, 'given')).toBe('piped ["a","b","$c"]')
  })
})

describe('--capture', () => {
  const recipe = {
    params: { key: { secret: true, default: 'hunter2' } },
    steps: [
      { expect: 'end', capture: 'all' },
      { expect: { regex: '<(?<last>.+)>' } },
      { if: { key: 'other' }, expect: 'x', capture: 'skipped' },
    ],
  }
  const SCRIPT = `printf 'one\\n  two\\nend <a hunter2>\\n'`

  test.each([
    ['all', 0, 'one\n  two\n', /^$/],
    ['last', 0, 'a ***\n', /masked: last/],
    ['skipped', 1, '', /completed without capturing "skipped"/],
    ['lats', 2, '', /no capture "lats". Did you mean "last"\?/],
  ])('%s', async (name, code, stdout, stderr) => {
    const result = await run(project(SCRIPT, recipe), ['--capture', name])
    expect(result).toMatchObject({ code, stdout, stderr: expect.stringMatching(stderr) })
  })
})

test('test --expect compares the captures of a replay', async () => {
  const word = { expect: { regex: '<(?<words>.)>' }, append: true }
  const cwd = project("echo '<a><b>'", { steps: [word, word] })
  await run(cwd, ['--cast', 'r.cast'])
  const replay = (...values) =>
    runCli(['test', 'r.yaml', '--cast', 'r.cast', ...values.flatMap((value) => ['--expect', value])], { cwd })
  expect((await replay('words=a', 'words=b')).code).toBe(0)
  expect(await replay('words=a')).toMatchObject({
    code: 1,
    stdout: 'The capture "words" differs.\n  expected: "a"\n  captured: ["a","b"]\n',
  })
})

test.each([
  [['timeout=5min'], 'Parameter "timeout": expected a duration'],
  [['--escape', 'a'], '--escape: expected a key that typing does not need'],
  [['--json', '--capture', 'all'], 'not both'],
])('%j is refused before anything starts', async (args, message) => {
  const steps = [{ expect: 'a', timeout: '${{ timeout }}', capture: 'all' }]
  const cwd = project('', { params: { timeout: { default: '1s' } }, steps })
  expect(await run(cwd, args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
  expect(() => read(cwd, 'program.pid')).toThrow('ENOENT')
})

test('a load error does not quote a secret, not even its start', async () => {
  const PW = `hunter2"${'x'.repeat(80)}`
  const { stderr } = await run(project('', { timeout: PW }), ['--secret', 'password=PW'], { env: { PW } })
  expect(stderr).toContain('found "***"')
})

test('a pause at a menu reports the question, and the options that there are', async () => {
  const spawn = ['bash', '-c', 'PS3="Colour: "; select c in red green; do break; done']
  const { code, stderr } = await run(project('', { spawn, steps: [{ select: 'blue' }] }), ['--quiet'])
  expect(stderr).toMatch(/paused \(no_option\)[\s\S]*question \(select\): Colour:? \| options: red, green/)
  expect(code).toBe(3)
})

describe('in odd surroundings', () => {
  const inShell = (script, cwd) =>
    execute('sh', ['-c', `${script}; echo "exit $?"`, 'sh', process.execPath, CLI], { cwd })

  test.runIf(process.platform === 'linux').each(['run r.yaml --json', 'show r.yaml'])(
    '%s fails when its result cannot be written',
    async (command) => {
      expect(await inShell(`"$@" ${command} > /dev/full`, project('true'))).toEqual({
        stdout: 'exit 1\n',
        stderr: 'dsh-expect: Cannot write to standard output (ENOSPC).\n',
      })
    },
  )

  test.each(['run ../r.yaml', 'list', 'record -- true'])('%s names a deleted working directory', async (command) => {
    const cwd = project('true')
    mkdirSync(join(cwd, 'gone'))
    expect(await inShell(`cd gone; rmdir ../gone; "$@" ${command}`, cwd)).toEqual({
      stdout: 'exit 2\n',
      stderr: 'dsh-expect: The working directory no longer exists. Change to another.\n',
    })
  })

  // A user namespace makes us a user that the system does not know.
  const asStranger = 'unshare --map-user=54321 env -u HOME -u DSH_HOME'
  const canBeStranger = spawnSync('sh', ['-c', `${asStranger} true`]).status === 0

  test.runIf(canBeStranger)('a user with no HOME and no passwd entry can run recipes', async () => {
    const cwd = project('echo hello', { params: { file: { type: 'path', default: 'a' } } })
    const commands = ['run r.yaml', 'show pager > /dev/null', 'shells > /dev/null', "run r.yaml 'file=~/a'"]
    const { stdout, stderr } = await inShell(commands.map((each) => `${asStranger} "$@" ${each}`).join(' && '), cwd)
    expect(stdout).toBe('hello\nexit 2\n')
    expect(stderr).toMatch(/^dsh-expect: completed.*\n.*this user has no home directory. Set HOME.\n$/)
  })
})

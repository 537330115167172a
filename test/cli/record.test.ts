import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { TYPISTS } from '../engine/draft/by-hand.js'
import { CLI, runCli } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { open, untilExit, untilShown } from '../support/terminals.js'

const read = (...path) => readFileSync(join(...path), 'utf8')
const LOGIN = ['bash', '-c', 'read -p "User: " a; read -sp "Password: " b; echo; echo "$a $b" > out']

/** Records on a terminal, with one key pressed at a time. */
async function recordByHand(argv, exchanges) {
  const { terminal, cwd } = open([process.execPath, CLI, 'record', '-o', 'draft.yaml', '--', ...argv])
  for (const [shown, typed, part] of exchanges) {
    await untilShown(terminal, shown, part)
    await TYPISTS.person(terminal, typed)
  }
  return { terminal, cwd, file: join(cwd, 'draft.yaml') }
}

describe.runIf(needs('bash'))('dsh-expect record', () => {
  test('writes what a person typed as a clean recipe that runs elsewhere, without the password', async () => {
    const { terminal, cwd, file } = await recordByHand(LOGIN, [
      ['User:', 'kin\x7fm\n'],
      ['Password:', 'sandman\n'],
    ])
    expect(await untilExit(terminal)).toEqual({ code: 0 })
    expect(terminal.screen().text).toContain('wrote draft.yaml')
    expect(read(cwd, 'out')).toBe('kim sandman\n')
    expect(read(file)).not.toContain('sandman')

    const elsewhere = scratch()
    const again = await runCli(['run', file, '--secret', 'password=WORD'], { cwd: elsewhere, env: { WORD: 'other' } })
    expect(again.code, again.stderr).toBe(0)
    expect(read(elsewhere, 'out')).toBe('kim other\n')
  })

  test.runIf(needs('whiptail'))('learns a menu', async () => {
    const menu = ['sh', '-c', 'whiptail --menu "Which size?" 12 40 3 s Small m Medium l Large 2> out']
    const { terminal, file } = await recordByHand(menu, [
      ['Which size?', '\x1bOB'],
      ['Medium', '\x1bOB', 'selection'],
      ['Large', '\n', 'selection'],
    ])
    await untilExit(terminal)
    const cwd = scratch()
    const again = await runCli(['run', file], { cwd })
    expect(again.code, read(file) + again.stderr).toBe(0)
    expect(read(cwd, 'out')).toBe('l')
  })

  test('still writes the recipe when it is told to end', async () => {
    const { terminal, file } = await recordByHand(LOGIN, [['User:', 'kim\n']])
    await untilShown(terminal, 'Password:')
    process.kill(terminal.pid, 'SIGTERM')
    expect(await untilExit(terminal)).toEqual({ signal: 'SIGTERM' })
    expect(parse(read(file)).params).toEqual({ user: { description: 'User', default: 'kim' } })
  })

  test('shows the recipe when its file has appeared meanwhile', async () => {
    const { terminal, file } = await recordByHand(
      ['bash', '-c', 'echo mine > draft.yaml; read -p "User: " a'],
      [['User:', 'kim\n']],
    )
    expect(await untilExit(terminal)).toEqual({ code: 1 })
    expect(terminal.screen().text).toContain('default: kim')
    expect(read(file)).toBe('mine\n')
  })

  test('on pipes, standard output is the recipe alone', async () => {
    const script = ['bash', '-c', 'read -p "User: " a; read -p "Town: " b; echo "$a $b" > out']
    const recorded = await runCli(['record', '--', ...script], { cwd: scratch(), input: 'kim\nOslo\n' })
    expect(recorded.code).toBe(0)
    const cwd = scratch()
    writeFileSync(join(cwd, 'draft.yaml'), recorded.stdout)
    const again = await runCli(['run', 'draft.yaml'], { cwd })
    expect(again.code, recorded.stdout + again.stderr).toBe(0)
    expect(read(cwd, 'out')).toBe('kim Oslo\n')
  })

  test('on pipes, a password stays out of the recipe', async () => {
    const { code, stdout } = await runCli(['record', '--', ...LOGIN], { cwd: scratch(), input: 'kim\nsandman\n' })
    expect(code).toBe(0)
    expect(stdout).toContain('secret: true')
    expect(stdout).not.toContain('sandman')
  })

  test('ends when piped input has run out and the program asks for more', async () => {
    const { code, stdout } = await runCli(['record', '--', ...LOGIN], { cwd: scratch(), input: 'kim\n' })
    expect(code).toBe(0)
    expect(parse(stdout).finish).toBe('keep')
  })
})

test.each([
  [['-o', 'kept.yaml', '--', 'touch', 'started'], 'kept.yaml exists.'],
  [['-o', 'no/such.yaml', '--', 'touch', 'started'], 'Cannot write no/such.yaml'],
  [['-o', '', '--', 'touch', 'started'], 'Expected a file name after -o'],
  [[], 'Expected a command'],
])('record %j is refused before anything starts', async (args, message) => {
  const cwd = scratch()
  writeFileSync(join(cwd, 'kept.yaml'), 'mine')
  expect(await runCli(['record', ...args], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  })
  expect(existsSync(join(cwd, 'started'))).toBe(false)
  expect(read(cwd, 'kept.yaml')).toBe('mine')
})

test('a program that is missing fails, and leaves no file', async () => {
  const cwd = scratch()
  const { code, stderr } = await runCli(['record', '-o', 'draft.yaml', '--', 'no-such-program'], { cwd })
  expect([code, stderr]).toEqual([1, 'dsh-expect: cannot start no-such-program: not found on PATH\n'])
  expect(existsSync(join(cwd, 'draft.yaml'))).toBe(false)
})

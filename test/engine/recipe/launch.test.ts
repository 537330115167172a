import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launchOf } from '../../../src/engine/recipe/launch.js'
import { bindParams } from '../../../src/engine/recipe/params.js'
import { SpawnError } from '../../../src/terminal/errors.js'
import { folderWith, parse, refusalOf } from './support.js'

function launch(keys, given = {}, secrets = {}, size = undefined) {
  const recipe = parse({ steps: [], ...keys })
  return launchOf(recipe, bindParams(recipe, given, secrets), {
    cwd: '/base',
    env: { PATH: process.env.PATH },
    nonce: 'N',
    size,
  })
}

test('a called recipe adds its spawn_args once, to its own program alone', () => {
  const pack = join(folderWith({ 'a.yaml': 'spawn_args: { tool: [-v, -x] }\nsteps: [expect: a]' }), 'a.yaml')
  const argvOf = (...spawn) => launch({ spawn, steps: [{ call: pack }, { call: pack }] }).argv
  expect(argvOf('/bin/tool', 'file')).toEqual(['/bin/tool', '-v', '-x', 'file'])
  expect(argvOf('other', 'tool')).toEqual(['other', 'tool'])
})

test('a list is an argv, with lists spliced in and optional parts', () => {
  const params = { files: { type: 'list' }, port: { required: false }, fast: { type: 'boolean' } }
  const spawn = [
    'tool',
    { if: 'port', args: ['-p', '${{ port }}'] },
    { unless: 'fast', args: ['--slow'] },
    '--id=${{ nonce }}',
    '${{ files }}',
    '',
  ]
  expect(launch({ params, spawn }, { files: ['a b', '$c'], fast: 'no' }).argv).toEqual([
    'tool',
    '--slow',
    '--id=N',
    'a b',
    '$c',
    '',
  ])
})

test('a string runs in sh, with each value one word', () => {
  expect(launch({ params: { x: {} }, spawn: 'ls ${{ x }}' }, { x: 'a; b' }).argv).toEqual(['sh', '-c', "ls 'a; b'"])
})

test('directory, environment and size', () => {
  const keys = {
    params: { key: { secret: true } },
    spawn: ['x'],
    workdir: 'sub',
    env: { KEY: '${{ key }}' },
    cols: 120,
  }
  expect(launch(keys, { key: 'k' })).toEqual({
    argv: ['x'],
    cwd: '/base/sub',
    env: { PATH: process.env.PATH, KEY: 'k' },
    chosen: ['KEY'],
    size: { rows: 24, cols: 120 },
    tty: true,
  })
  expect(launch(keys, { key: 'k' }, {}, { rows: 50, cols: 60 }).size).toEqual({ rows: 50, cols: 120 })
})

test('a missing program in requires is a spawn error that names it', () => {
  const start = () => launch({ spawn: ['sh'], requires: ['sh', 'no-such-program'] })
  expect(start).toThrow(SpawnError)
  expect(start).toThrow('requires no-such-program, which')
})

test('a value given as a secret is refused in spawn', () => {
  expect(refusalOf(() => launch({ params: { x: {} }, spawn: ['echo', '${{ x }}'] }, {}, { x: 'hunter2' }))).toContain(
    '"x" is a secret',
  )
})

test('a recipe with no program is refused', () => {
  expect(refusalOf(() => launch({}))).toContain('has no `spawn`')
  expect(refusalOf(() => launch({ params: { argv: { default: [] } }, spawn: ['${{ argv }}'] }))).toContain(
    'names no program',
  )
})

test('`spawned` is true in all that starts the program', () => {
  const spawn = ['tool', { if: 'spawned', args: ['--own'] }, { unless: 'spawned', args: ['--other'] }]
  const { argv, env } = launch({ spawn, env: { OWN: '${{ spawned }}' } })
  expect([argv, env.OWN]).toEqual([['tool', '--own'], 'true'])
})

test("the terminal's options are passed on, also from a parameter", () => {
  const keys = { params: { e: {} }, spawn: ['a'], encoding: 'gbk', enter: '${{ e }}', newline: 'cr', echo: 'keep' }
  expect(launch(keys, { e: 'crlf' })).toMatchObject({ encoding: 'gbk', enter: 'crlf', newline: 'cr', echo: 'keep' })
  expect(refusalOf(() => launch(keys, { e: 'nl' }))).toBe('Expected one of cr, lf, crlf in `enter`, found "nl".')
  expect(refusalOf(() => parse({ encoding: 'klingon', steps: [] }))).toMatch(/^r\.yaml:1:\d+: .*klingon/)
})

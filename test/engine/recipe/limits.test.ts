import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { runCli } from '../../support/cli.js'
import { folderWith } from './support.js'

const SPAWN = 'spawn: [touch, started]\n'
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const lines = (count, make) => times(count, make).join('\n')
const steps = (list) => `steps: ${JSON.stringify(list)}`
const regexes = (count, regex) => steps(times(count, (index) => ({ expect: { regex: `${index}${regex}` } })))
const padded = (bytes, text) => `${text}\n#`.padEnd(bytes, '.')
const nested = (depth) => (depth > 1 ? { steps: [nested(depth - 1)] } : { say: 'deep' })

/** `main.yaml` calls `1.yaml`, which calls `2.yaml`, and so on, each `width` times. */
function chain(depth, width = 1) {
  const calling = (index) => steps(times(width, () => ({ call: `${index + 1}.yaml` })))
  const files = times(depth, (index) => [
    `${index + 1}.yaml`,
    index + 1 < depth ? calling(index + 1) : 'steps: [say: a]',
  ])
  return { main: calling(0), ...Object.fromEntries(files) }
}

function folderFor(recipe) {
  const { main, ...others } = typeof recipe === 'string' ? { main: recipe } : recipe
  return folderWith({ 'main.yaml': SPAWN + main, ...others })
}

test.each([
  ['a large file', padded(30_000_000, 'steps: []'), 'the limit is 262144'],
  [
    'large files together',
    {
      main: padded(200_000, 'steps: [call: a.yaml]'),
      'a.yaml': padded(200_000, 'steps: [call: b.yaml]'),
      'b.yaml': padded(200_000, 'steps: [say: a]'),
    },
    'more than 524288 bytes',
  ],
  ['nested brackets', `steps: ${'['.repeat(200_000)}`, 'nested more than 64 deep'],
  ['nested dashes', `steps:\n${'- '.repeat(100_000)}`, 'nested more than 64 deep'],
  ['nested steps', steps([nested(32)]), 'nested more than 64 deep'],
  [
    'nesting through aliases',
    `x-0: &a0 []\n${lines(70, (n) => `x-${n + 1}: &a${n + 1} [*a${n}]`)}`,
    'nested more than 64 deep',
  ],
  ['tokens', `steps: [${'a,'.repeat(100_000)}]`, 'more than 80000 YAML tokens'],
  ['entries', `tags: [${'a,'.repeat(2001)}]`, 'the limit for a list or map is 2000'],
  [
    'aliases that double',
    `x-0: &a0 [a]\n${lines(60, (n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`,
    'more than 20000 values',
  ],
  [
    'merges',
    `x-a: &a {${times(1000, (n) => `k${n}: 1`)}}\n${lines(1000, (n) => `x-${n}: { <<: *a }`)}`,
    'more than 20000 values',
  ],
  [
    'aliases of long text',
    `x-a: &a ${'a'.repeat(200_000)}\ntags: [${'*a,'.repeat(1000)}]`,
    'more than 1048576 characters',
  ],
  ['call depth', chain(17), 'more than 16 deep'],
  ['calls that multiply', chain(16, 10), 'steps, cases and handlers, and the limit is 2000'],
  ['a call cycle', 'steps: [call: main.yaml]', 'in a cycle: main.yaml -> main.yaml'],
  ['a long pattern', steps([{ expect: 'a'.repeat(4097) }]), 'the limit is 4096'],
  ["a parameter's long pattern", `params: { p: { pattern: ${'a'.repeat(4097)} } }\nsteps: []`, 'the limit is 4096'],
  ['nested groups', regexes(1, '('.repeat(4000)), 'nested more than 64 deep'],
  ['counted repeats', regexes(1, '(((a{1000}){1000}){1000})'), 'more than 100000 states'],
  ['many counted repeats', regexes(300, 'a{1000}'), 'more than 100000 states'],
  ['Unicode classes', regexes(20, '\\pL'.repeat(1000)), 'more than 100000 states'],
  ['wide ranges in any case', regexes(20, `(?i)${'[ -\\x{10ffff}]'.repeat(250)}`), 'more than 100000 states'],
])('%s: refused by name under a 256 MB heap, before the program starts', async (_, recipe, limit) => {
  const cwd = folderFor(recipe)
  const { code, stderr } = await runCli(['run', 'main.yaml'], {
    cwd,
    env: { NODE_OPTIONS: '--max-old-space-size=256' },
  })
  expect(stderr).toContain(limit)
  expect(code).toBe(2)
  expect(existsSync(join(cwd, 'started'))).toBe(false)
})

test.each([
  ['size', padded(262_144 - SPAWN.length, 'steps: [say: a]')],
  ['nesting', steps([nested(31)])],
  [
    'steps',
    `steps:\n${lines(2000, (n) => `  - expect: { regex: 'Question ${n} \\(\\w+\\):' }\n    send: answer ${n}`)}`,
  ],
  ['call depth', chain(16)],
  ['pattern size', steps([{ expect: 'a'.repeat(4096) }])],
  ['wide ranges', regexes(3, '(?i)[\\x{80}-\\x{10ffff}]\\p{Han}[一-龥]')],
])('a recipe at the limit on %s loads', (_, recipe) => {
  expect(loadRecipe('main.yaml', { cwd: folderFor(recipe) }).steps.length).toBeGreaterThan(0)
})

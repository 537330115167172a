// released.json and format-1 stand for what users rely on. Add to them, but change nothing that is there.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../support/cli.js'
import { publicNames } from './public-names.js'
import released from './released.json' with { type: 'json' }

const [recipe, cast] = ['order.yaml', 'order.cast'].map((name) => join(import.meta.dirname, 'format-1', name))

test('the public names are those on record', async () => {
  const sorted = (names) => Object.fromEntries(Object.entries(names).map(([owner, list]) => [owner, list.toSorted()]))
  expect(sorted(await publicNames())).toEqual(sorted(released))
})

test('a recipe of format 1 runs', async () => {
  const { stdout } = await runCli(['run', recipe, 'password=tr0ub4dor', '--json'])
  expect(JSON.parse(stdout).captures).toEqual({ added: ['tea', 'café'], order: '42', length: '9' })
})

test('a recording of format 1 replays, and still tells a difference', async () => {
  expect((await runCli(['test', recipe, '--cast', cast])).code).toBe(0)
  expect((await runCli(['test', recipe, '--cast', cast, 'items=milk'])).code).toBe(1)
})

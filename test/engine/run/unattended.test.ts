import { expect, test } from 'vitest'
import { HIDE, RAW } from '../../channel/support.js'
import { play } from './support.js'

/** As under ssh, it always seems to listen. */
const distant = (screen, thenMs) => async (program) => {
  Object.assign(program, { sign: 'weak', modes: RAW })
  program.clock.setTimeout(() => program.print('done\n'), thenMs)
  await program.key(screen)
}

test.each([
  ['a menu', `${HIDE}? Created or renamed?\n❯ created\n  renamed`, 'unexpected_prompt'],
  ['a set of keys', 'Go on? [y/N] ', 'unexpected_prompt'],
  ['a password prompt', 'Mot de passe : ', 'unexpected_prompt'],
  ['a label of work under way', 'Stopping database: ', undefined],
])('with nobody to ask, %s gives the pause %j', async (_, screen, reason) => {
  const recipe = { timeout: '10m', finish: 'close', steps: [{ expect: 'done' }] }
  const { result } = await play(recipe, distant(screen, 60_000), { attended: false })
  expect([result.status, result.reason]).toEqual([reason ? 'yielded' : 'completed', reason])
})

test('a first send waits until the program listens', async () => {
  let early
  const { result } = await play([{ send: 'wake' }], async (program) => {
    await program.sleep(8000)
    early = program.received
    await program.ask()
  })
  expect([result.status, early]).toEqual(['completed', ''])
})

test('a pattern over several lines matches the same question about another item', async () => {
  const steps = [1, 2].map(() => ({ expect: { regex: '(?s)item.*OK\\? ' }, send: 'n' }))
  const { result } = await play(steps, async (program) => {
    for (const item of [1, 2]) await program.ask(`item ${item}\nOK? `)
  })
  expect(result.status).toBe('completed')
})

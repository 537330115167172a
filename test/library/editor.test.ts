import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { spawn } from '../../src/index.js'
import { runCli } from '../support/cli.js'
import { scratch } from '../support/scratch.js'

test('`answer` and `replace` write the file that the editor has open', async () => {
  const cwd = scratch()
  await using program = await spawn('$EDITOR notes && $EDITOR notes', { cwd, editor: true })
  await program.answer('red\ngreen\n')
  await expect(program.replace([{ old: 'pink', new: 'blue' }])).rejects.toMatchObject({ reason: 'not_taken' })
  expect(program.question()).toEqual({ kind: 'edit', text: `Edit ${join(cwd, 'notes')}`, content: 'red\ngreen\n' })
  // Neither replacement sees what the other has put in.
  await program.replace([
    { old: 'red', new: 'green' },
    { old: 'green', new: 'red' },
  ])
  await program.expect({ exit: 0 })
  expect(readFileSync(join(cwd, 'notes'), 'utf8')).toBe('green\nred\n')
})

test('a recorded edit replays, and the recording hides its secret', async () => {
  const cwd = scratch()
  const recipe = {
    params: { token: { secret: true }, port: { default: 80 } },
    editor: true,
    spawn: '$EDITOR notes && $EDITOR notes',
    steps: [{ answer: 'token=${{ token }}\nport=0\n' }, { replace: [{ old: 'port=0', new: 'port=${{ port }}' }] }],
  }
  writeFileSync(join(cwd, 'edit.yaml'), JSON.stringify(recipe))
  const run = (verb, ...more) =>
    runCli([verb, 'edit.yaml', '--cast', 'edit.cast', 'token=tr0ub4dor&3', ...more], { cwd })
  expect(await run('run')).toMatchObject({ code: 0 })
  expect(readFileSync(join(cwd, 'notes'), 'utf8')).toBe('token=tr0ub4dor&3\nport=80\n')
  expect(readFileSync(join(cwd, 'edit.cast'), 'utf8')).not.toContain('ub4d')
  expect(await run('test')).toMatchObject({ code: 0 })
  expect(await run('test', 'port=81')).toMatchObject({ code: 1 })
})

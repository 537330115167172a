import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { runRecipe, spawn, UsageError } from '../../src/index.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { environment } from '../support/terminals.js'
import { MENUS, PASSWORD, SAVED, savedIn, WIZARDS } from './wizards/index.js'

const place = () => ({
  cwd: scratch(),
  env: { ...environment(scratch()), ...MENUS },
})

describe.runIf(needs('whiptail'))('a wizard', () => {
  test.each(['inquirer', 'clack', 'whiptail', 'bash'])('on %s is answered step by step', async (name) => {
    const { cwd, env } = place()
    await using app = await spawn(WIZARDS[name], { cwd, env })
    await app.answer('shop')
    await app.expect({ text: 'Region', in: 'question' })
    expect(app.question()).toMatchObject({
      kind: 'select',
      options: expect.arrayContaining([expect.stringMatching(/^us-east/)]),
    })
    await expect(app.select('mars')).rejects.toMatchObject({
      reason: 'no_option',
      options: expect.arrayContaining([expect.stringMatching(/^eu-south/)]),
    })
    await app.select('eu-west')
    await app.check(['database', 'cdn'])
    await app.answer(false)
    await app.answer('ops team')
    await app.answer(PASSWORD, { secret: true })
    await app.expect({ exit: 0 })
    expect(savedIn(cwd)).toEqual(SAVED)
    expect(app.output()).not.toContain(PASSWORD)
  })
})

test('onPause selects, checks and presses keys in a wizard that the recipe does not know', async () => {
  const { cwd, env } = place()
  const replies = {
    'Project name': { answer: 'shop' },
    Region: { select: 'eu-west' },
    Features: { check: ['database', 'cdn'] },
    Delete: { keys: ['n', 'Enter'] },
    Owner: { answer: 'ops team' },
  }
  const recipe = {
    params: { password: { secret: true } },
    spawn: WIZARDS.inquirer,
    steps: [{ expect: { text: 'Admin password', in: 'question' }, answer: '${{ password }}' }],
  }
  const onPause = ({ question }) => Object.entries(replies).find(([text]) => question?.text.includes(text))?.[1] ?? {}
  const options = { cwd, env, secrets: { password: PASSWORD } }
  expect(await runRecipe(recipe, { ...options, onPause })).toMatchObject({ status: 'completed' })
  expect(savedIn(cwd)).toEqual(SAVED)
  replies.Region.select = 'mars'
  await expect(runRecipe(recipe, { ...options, onPause })).rejects.toThrow(UsageError)
})

test('npm init', async () => {
  const { cwd, env } = place()
  await using app = await spawn(['npm', 'init'], { cwd, env })
  await app.expect('package name:')
  await app.send('demo')
  expect((await app.expect([/version: \((?<v>.+)\)/, 'error'])).groups).toEqual({ v: '1.0.0' })
  do await app.send()
  while ((await app.expect(['Is this OK?', { regex: '^[a-z ]+: ', in: 'prompt' }])).index === 1)
  await app.send('yes')
  await app.expect({ exit: 0 })
  expect(JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')).name).toBe('demo')
})

test.runIf(needs('python3'))("Python and Node take turns at a number, and Ctrl+C stops Python's loop", async () => {
  await using python = await spawn(['python3', '-q'], place())
  await using node = await spawn([process.execPath], place())
  const evaluate = async (repl, code) => {
    await repl.send(code)
    return (await repl.expect({ regex: '^>+ $', in: 'prompt' })).before
  }
  await Promise.all([python.expect('>>> '), node.expect({ text: '> ', in: 'prompt' })])
  const numbers = ['6']
  while (numbers.at(-1) !== '1') {
    const n = numbers.at(-1)
    numbers.push(n % 2 ? await evaluate(node, `3 * ${n} + 1`) : await evaluate(python, `${n} // 2`))
    expect(numbers.at(-1)).toMatch(/^\d+$/)
  }
  expect(numbers.join()).toBe('6,3,10,5,16,8,4,2,1')
  await python.send('import time; print("asleep"); time.sleep(600)')
  await python.expect('asleep\n')
  await python.keys('Ctrl+C')
  expect((await python.expect('>>> ')).before).toContain('KeyboardInterrupt')
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { completed, runRecipe } from './support/run.js'

const LINES = Array.from({ length: 100 }, (_, index) => `row ${index + 1}`).join('\n')

function page(command, ...before) {
  const cwd = scratch()
  const steps = [...before, { expect: 'after the pager', capture: 'text' }]
  writeFileSync(join(cwd, 'rows'), `${LINES}\n`)
  writeFileSync(
    join(cwd, 'page.json'),
    JSON.stringify({ spawn: `${command}; echo after the pager`, use: ['pager'], steps }),
  )
  return runRecipe(join(cwd, 'page.json'), {}, { cwd })
}

describe.runIf(needs('less', 'more', 'gdb'))('pager', () => {
  test.each([
    'more rows',
    'cat rows | more',
    'cat rows | LESS=-X less',
    'cat rows | less -FRX',
    'cat rows | less -MX',
    'cat rows | TERM=dumb less',
  ])('reads all of `%s`', async (command) => {
    expect(completed(await page(command)).text).toContain(LINES)
  })

  test.each([
    ['cat rows | less', 'row 100'],
    ['echo short | less', 'short'],
  ])('lets patterns see the end of `%s`, which clears its text', async (command, last) => {
    expect(completed(await page(command, { expect: last })).text).toBe('')
  })

  test("reads all of gdb's help", async () => {
    expect(completed(await page("gdb -q -nx -ex 'help data' -ex quit")).text).toMatch(/unambiguous\.$/)
  })

  test('types nothing at text that only looks like a pager, or at a real question', async () => {
    const result = await page("printf -- '--More--\\n(END)\\nName:'; read name")
    expect(result).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', prompt: 'Name:' })
  })
})

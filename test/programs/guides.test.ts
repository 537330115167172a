import { describe, expect, test } from 'vitest'
import { commandsOf, outputOf, pageOf } from '../docs/examples.js'
import { needs } from '../support/programs.js'

describe.runIf(needs('expect')).each(['testing.md', 'from-expect.md'])('%s', (name) => {
  const page = pageOf(name)
  test.each(commandsOf(page))('$ %s', async (command, output) => {
    expect(await outputOf(command, page, ['vitest', '.bin/vitest', '@inquirer'])).toBe(output)
  })
})

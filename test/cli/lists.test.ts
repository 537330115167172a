import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../support/cli.js'
import { useTools } from '../tools/support.js'
import { project } from './support.js'

test('the entries of a list count from 1 on the command line, and from 0 in the text of a tool', async () => {
  const word = { expect: { regex: '<(?<words>.)>' }, append: true }
  const cwd = project("echo '<a><b>'", { steps: [word, word] })
  expect((await runCli(['run', 'r.yaml', '--quiet'], { cwd })).stdout).toBe('words[1]: a\nwords[2]: b\n')
  const { text } = await useTools().run({ recipe: join(cwd, 'r.yaml'), workdir: cwd })
  expect(text).toContain('words[0]: a\nwords[1]: b\n')
})

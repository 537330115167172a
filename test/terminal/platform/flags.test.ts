import { expect, test } from 'vitest'
import { foregroundGroupOf } from '../../../src/terminal/platform/index.js'
import { readLineModes } from '../../../src/terminal/platform/unix/libc.js'
import { open, sh, untilShown } from '../../support/terminals.js'

test('flags that cannot be read do not count as echo off', () => {
  expect(readLineModes(-1).echo).toBe(true)
})

test('the foreground group is that of the job that has the keyboard', async () => {
  const { terminal } = open(sh(`set -m; sh -c 'echo "job $$ >"; read line'; :`))
  await untilShown(terminal, '>')
  const job = Number(/job (\d+)/.exec(terminal.screen().text)[1])
  expect(job).not.toBe(terminal.pid)
  expect(foregroundGroupOf(terminal.pid)).toBe(job)
})

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { numbers, readToEnd, recipeFor } from '../tools/support.js'
import { startServices } from './support.js'

/** A folder on a file system of 16 KB, which exists only in a child's own mount namespace. */
async function tinyDisk() {
  const folder = scratch()
  const mount = ['--dev-bind', '/', '/', '--size', '16384', '--tmpfs', folder]
  const holder = spawn('bwrap', [...mount, 'sh', '-c', 'echo $$; read x'])
  onTestFinished(() => holder.stdin.end())
  const [pid] = await once(holder.stdout, 'data')
  return `/proc/${Number(pid)}/root${folder}`
}

test.runIf(needs('bwrap'))('a full disk costs only counted output, and never the end of it', async () => {
  const disk = await tinyDisk()
  const { load, newAgent } = await startServices()
  vi.stubEnv('DSH_HOME', disk)
  await load({ maxOutputBytes: 5000 })
  const { call } = newAgent()

  const first = await call('exec_command', { cmd: 'seq 40000' })
  expect(first).toMatchObject({ exit_code: 0, spill_path: expect.stringContaining(disk) })
  const { output, dropped } = await readToEnd(first, (args) => call('write_stdin', args))
  expect(dropped).toBeGreaterThan(200_000)
  expect(output.length + dropped).toBe(numbers(40_000).length)
  expect(output).toMatch(/^1\n2\n[\s\S]*\n40000\n$/)

  const source = recipeFor('seq 40000; echo end', { steps: [{ expect: 'end', capture: 'all' }] })
  expect((await call('run_recipe', { source })).text).toMatch(/\[captures cut: too long to keep\]\n[\s\S]*completed/)
})

import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { useTools } from '../tools/support.js'

test.runIf(needs('mc'))('clicks copy a file in mc, and so does their draft', async () => {
  vi.stubEnv('HOME', scratch())
  const { exec, draft, run, folder } = useTools()
  const workdir = scratch()
  for (const each of [folder, workdir]) {
    for (const name of ['src', 'backup']) mkdirSync(join(each, name))
    for (const name of ['a.txt', 'notes.txt']) writeFileSync(join(each, 'src', name), '')
  }
  const steps = [{ click: 'notes.txt' }, { click: 'Copy', wait_for: 'Copy file' }, { click: 'OK' }, { click: 'Quit' }]
  expect(await exec({ cmd: 'mc -u src backup', steps })).toMatchObject({ exit_code: 0 })
  expect(await run({ source: (await draft({})).yaml, workdir })).toMatchObject({ status: 'completed' })
  for (const each of [folder, workdir]) expect(readdirSync(join(each, 'backup'))).toEqual(['notes.txt'])
})

test.runIf(needs('htop'))('a click and the wheel work the setup of htop', async () => {
  vi.stubEnv('HOME', scratch())
  const { exec, write } = useTools()
  const { job_id, text } = await exec({ cmd: 'htop -p $$', steps: [{ click: 'Setup' }, { click: 'Meters' }] })
  expect(text).toContain('«Meters»')
  expect((await write({ job_id, keys: ['WheelDown'] })).text).toContain('«Colors»')
})

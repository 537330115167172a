import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { condaPrefix } from '../support/conda.js'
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
  // An empty cell keeps its place.
  expect(text).toMatch(/^Colors\|.*\n\|\S/m)
  expect((await write({ job_id, keys: ['WheelDown'] })).text).toContain('«Colors»')
})

test.runIf(needs('kconfig-mconf'))('steps set an option in a submenu of menuconfig, and save', async () => {
  const { exec, folder } = useTools()
  writeFileSync(
    join(folder, 'Kconfig'),
    'config NET\n\tbool "Net"\nmenu "Drivers"\nconfig USB\n\tbool "USB"\nendmenu\n',
  )
  const steps = [{ select: 'Drivers' }, { chars: 'y' }, { select: 'Exit' }, { select: 'Exit' }, { select: 'Yes' }]
  expect(await exec({ cmd: 'kconfig-mconf Kconfig', steps })).toMatchObject({ exit_code: 0 })
  expect(readFileSync(join(folder, '.config'), 'utf8')).toContain('CONFIG_USB=y')
})

test.runIf(needs('ncdu'))('steps delete the largest file in ncdu', async () => {
  const { exec, folder } = useTools()
  writeFileSync(join(folder, 'large'), 'x'.repeat(100_000))
  writeFileSync(join(folder, 'small'), 'x')
  const steps = [{ wait_for: 'small' }, { chars: 'd' }, { select: 'yes' }, { chars: 'q' }]
  expect(await exec({ cmd: 'ncdu', steps })).toMatchObject({ exit_code: 0 })
  expect(readdirSync(folder)).toEqual(['small'])
})

test.runIf(needs('micromamba'))('clicks and the wheel work a Textual app', async () => {
  const { exec, folder } = useTools()
  const python = join(condaPrefix('python=3.12', 'textual', 'urwid'), 'bin', 'python')
  const cmd = `${python} ${join(import.meta.dirname, 'textual-mouse.py')}`
  const scroll = [{ click: 'web-01' }, { keys: ['WheelDown*20'], wait_for: 'web-29' }]
  const steps = [{ wait_for: 'Ship it' }, { click: 'Notify' }, ...scroll, { click: 'web-28' }, { click: 'Ship it' }]
  expect(await exec({ cmd, steps })).toMatchObject({ exit_code: 0 })
  expect(readFileSync(join(folder, 'got'), 'utf8')).toBe('True 28')
})

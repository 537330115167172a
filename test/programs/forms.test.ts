import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { condaPrefix } from '../support/conda.js'
import { needs } from '../support/programs.js'
import { useTools } from '../tools/support.js'

const script = join(ROOT, 'test/programs/forms/libraries.py')
const python = () => join(condaPrefix('python=3.12', 'textual', 'urwid'), 'bin', 'python')
const entries = (values) => Object.entries(values).map(([question, answer]) => ({ question, answer }))
const DIALOG = `dialog --output-fd 3 --form Server 12 50 3 'Host name:' 1 1 localhost 1 14 12 60 'User name:' 2 1 root 2 14 9 0 3> out`

async function fill(cmd, args) {
  const tools = useTools()
  const result = await tools.exec({ cmd: `export LC_ALL=C.UTF-8; ${cmd}`, ...args })
  const out = () => (existsSync(join(tools.folder, 'out')) ? readFileSync(join(tools.folder, 'out'), 'utf8') : '')
  return { ...tools, result, out }
}

test.runIf(needs('micromamba')).each(['textual', 'urwid'])('a form of %s is filled and sent', async (library) => {
  const answers = entries({ region: 'eu-west', tls: 'no', port: '6432', host: 'db 1' })
  const { result, out } = await fill(`'${python()}' '${script}' ${library}`, { answers })
  expect(result.exit_code, result.text).toBe(0)
  expect(JSON.parse(out())).toEqual({ host: 'db 1', port: '6432', tls: false, region: 'eu-west' })
})

test.runIf(needs('whiptail'))("newt's form keeps a field's default with defaults", async () => {
  const { result, out } = await fill(`/usr/bin/python3 '${script}' newt`, {
    answers: entries({ port: '81' }),
    defaults: true,
  })
  expect(result.exit_code, result.text).toBe(0)
  expect(JSON.parse(out())).toEqual({ host: 'localhost', port: '81', button: 'ok' })
})

test.runIf(needs('mc'))("check boxes that stand side by side in mc's form are set one by one", async () => {
  const setup = 'export HOME=$PWD; mkdir a; cd a; echo x > f; chmod 666 f; umask 077'
  const { result, folder } = await fill(`${setup}; mc -u`, {
    steps: [{ wait_for: 'Quit' }, { keys: ['Down', 'F5'], wait_for: 'source mask' }],
    answers: entries({ 'to:': '../out', 'stable symlinks': 'yes', 'preserve attributes': 'no' }),
    defaults: true,
  })
  expect(result.answers_given, result.text).toContainEqual({ question: 'Stable symlinks', answer: 'yes' })
  await expect.poll(() => existsSync(join(folder, 'out'))).toBe(true)
  await expect.poll(() => statSync(join(folder, 'out')).mode & 0o777).toBe(0o600)
})

test.runIf(needs('dialog'))('a password box that is prefilled, and shows nothing, is emptied', async () => {
  const cmd = 'dialog --output-fd 3 --passwordbox Password 8 40 old 3> out'
  expect((await fill(cmd, { answers: entries({ password: 'new' }) })).out()).toBe('new')
})

describe.runIf(needs('dialog'))("dialog's form", () => {
  test('waits for a field that has no entry, and select sends it', async () => {
    const host = 'a-host-that-is-wider-than-its-field'
    const { result, write, out } = await fill(DIALOG, { answers: entries({ host }) })
    expect(result.question, result.text).toMatchObject({
      kind: 'form',
      fields: [{}, { label: 'User name:', value: 'root' }],
    })
    expect(result.hint).toContain('no entry for "User name:". Give one, or add defaults')
    await write({ job_id: result.job_id, select: 'OK' })
    expect(out()).toBe(`${host}\nroot\n`)
  })

  test('comes out of a draft as one step, with a parameter for each answer', async () => {
    const { result, write, call, run, out } = await fill(DIALOG, { answers: entries({ host: 'db1' }) })
    await write({ job_id: result.job_id, select: 'OK' })
    const { yaml } = await call('draft_recipe', {})
    expect((await run({ source: yaml, params: { host_name: 'db2' } })).status, yaml).toBe('completed')
    expect(out()).toBe('db2\nroot\n')
  })

  test('is not sent when an entry fits two fields', async () => {
    const { result, out } = await fill(DIALOG, { answers: entries({ name: 'x' }), defaults: true })
    expect([result.status, out()]).toEqual(['waiting', ''])
    expect(result.hint).toContain('fits both "Host name:" and "User name:"')
  })
})

test.runIf(needs('micromamba'))('a form is not sent when a field changes its answer', async () => {
  const { result, out } = await fill(`'${python()}' '${script}' urwid`, {
    answers: entries({ port: '80x80' }),
    defaults: true,
  })
  expect([result.status, out()]).toEqual(['waiting', ''])
  expect(result.hint).toContain('does not show the answer')
})

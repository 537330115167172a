import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { needs } from '../support/programs.js'
import { useTools } from '../tools/support.js'
import { wizardFile } from './wizards/index.js'

const GOOD = 'plum-4-granite'
const LIBRARIES = ['clack', 'inquirer', 'enquirer', 'prompts']
const COLOURS = ['FORCE_COLOR=1', 'NO_COLOR=1']
const withColours = (libraries) => libraries.flatMap((library) => COLOURS.map((colours) => [library, colours]))

function start(library, colours, type) {
  const tools = useTools({ secrets: ['GOOD'] }, { resolveSecret: async () => GOOD })
  const spawn = ['env', colours, process.execPath, wizardFile('refusals.mjs'), library, type]
  const got = () => readFileSync(join(tools.folder, 'got'), 'utf8')
  return { ...tools, spawn, cmd: spawn.map((word) => `'${word}'`).join(' '), got }
}

test.each(withColours([...LIBRARIES, 'enquirer-default', 'prompts-default']))(
  'a text that %s refuses is replaced by the next entry (%s)',
  async (library, colours) => {
    const { exec, write, cmd, got } = start(library, colours, 'text')
    const { job_id, question } = await exec({ cmd, answers: [{ question: 'name', answer: 'My App' }] })
    expect(question).toEqual({ kind: 'text', text: 'Name' })
    const { text } = await write({ job_id, answers: [{ question: 'name', answer: GOOD }] })
    expect(got(), text).toBe(GOOD)
  },
)

const withRows = [2, 5].flatMap((rows) => [...LIBRARIES, 'prompts-default'].map((library) => [library, rows]))

test.each(withRows)('a text that %s refuses is replaced when it has %i rows', async (library, rows) => {
  const { exec, write, cmd, got } = start(library, COLOURS[0], 'text')
  const answer = `${Array.from({ length: 10 * rows - 5 }, (_, index) => `word${index + 10}`).join(' ')}!`
  const { job_id, question } = await exec({ cmd, answers: [{ question: 'name', answer }] })
  expect(question).toEqual({ kind: 'text', text: 'Name' })
  const { text } = await write({ job_id, answers: [{ question: 'name', answer: GOOD }], yield_time_ms: 120_000 })
  expect(text).toContain('Exited')
  expect(got()).toBe(GOOD)
})

test('an entry replaces a prefilled text of several rows', async () => {
  const { exec, cmd, got } = start('inquirer-prefilled', COLOURS[0], 'text')
  await exec({ cmd, answers: [{ question: 'name', answer: GOOD }], yield_time_ms: 120_000 })
  expect(got()).toBe(GOOD)
})

test('the advice to press a key is no text in the field', async () => {
  const { exec, write, cmd, got } = start('inquirer-editor', COLOURS[0], 'text')
  const entries = (answer) => [
    { question: 'name', answer: '' },
    { question: 'edit', answer },
  ]
  const { job_id, text } = await exec({ cmd, answers: entries('short') })
  expect(text).toContain('Too short')
  expect(text).not.toContain('already holds text')
  await write({ job_id, answers: entries(GOOD) })
  expect(got().trim()).toBe(GOOD)
})

test('a form that is refused is still a form, and takes a new entry', async () => {
  const { exec, write, cmd, got } = start('enquirer-form', COLOURS[0], 'text')
  const entries = (answer) => [
    { question: 'city', answer: 'Oslo' },
    { question: 'name', answer },
  ]
  const { job_id, question } = await exec({ cmd, answers: entries('short') })
  expect(question).toMatchObject({ kind: 'form', text: 'Owner' })
  const { text } = await write({ job_id, answers: entries(GOOD) })
  expect(got(), text).toBe(GOOD)
})

describe.each(withColours(LIBRARIES))('a password that %s refuses (%s) is replaced', (library, colours) => {
  test.each([
    ['a secret', { secret: 'GOOD' }],
    ['an entry', { answers: [{ question: 'password', secret: 'GOOD' }] }],
  ])('by %s', async (_, input) => {
    const { exec, write, cmd, got } = start(library, colours, 'password')
    const { job_id } = await exec({ cmd, answers: [{ question: 'password', answer: 'short' }] })
    const { text } = await write({ job_id, ...input })
    expect(got(), text).toBe(GOOD)
  })

  test("by a resume's answer, after a recipe has sent it", async () => {
    const { run, spawn, got } = start(library, colours, 'password')
    const steps = [{ expect: 'Password', send: 'short' }, { expect: { exit: 0 } }]
    const { job_id } = await run({ source: JSON.stringify({ spawn, steps }) })
    const { text } = await run({ job_id, answer: GOOD })
    expect(got(), text).toBe(GOOD)
  })
})

test.each(withColours(['inquirer', 'enquirer', 'prompts']))(
  'no secret joins a refused one that %s does not show (%s)',
  async (library, colours) => {
    const { exec, write, cmd } = start(library, colours, 'invisible')
    const { job_id, hint } = await exec({ cmd, answers: [{ question: 'password', answer: 'short' }] })
    expect(hint).toContain('may still hold what it refused')
    await expect(write({ job_id, secret: 'GOOD' })).rejects.toThrow('may still hold')
    const again = await write({ job_id, answers: [{ question: 'password', secret: 'GOOD' }] })
    expect([again.status, again.answers_given]).toEqual(['waiting', undefined])
  },
)

test('once keys have cleared such a field, it takes the secret', async () => {
  const { exec, write, cmd, got } = start('inquirer', COLOURS[0], 'invisible')
  const { job_id } = await exec({ cmd, answers: [{ question: 'password', answer: 'short' }] })
  await write({ job_id, steps: [{ keys: ['Backspace*5'] }, { secret: 'GOOD' }] })
  expect(got()).toBe(GOOD)
})

test.each(withColours(LIBRARIES))('an entry replaces what was typed by hand at %s (%s)', async (library, colours) => {
  const { exec, write, cmd, got } = start(library, colours, 'text')
  const { job_id } = await exec({ cmd })
  await write({ job_id, chars: 'draft' })
  const { text } = await write({ job_id, answers: [{ question: 'name', answer: GOOD }] })
  expect(got(), text).toBe(GOOD)
})

test.runIf(needs('ruby')).each([
  [
    'tty-prompt',
    `ruby -r tty-prompt -e 'File.write "got", TTY::Prompt.new.ask("Name?") { |q| q.validate(/.{8}/, "Too short") }'`,
  ],
  [
    'prompt_toolkit',
    `/usr/bin/python3 -c 'from prompt_toolkit import prompt, validation
check = validation.Validator.from_callable(lambda text: len(text) > 7, "Too short")
open("got", "w").write(prompt("Name: ", validator=check, validate_while_typing=False))'`,
  ],
])('an entry replaces a text that %s has refused', async (_, cmd) => {
  const { exec, write, got } = start()
  const { job_id, question } = await exec({
    cmd,
    answers: [{ question: 'name', answer: 'short' }],
    yield_time_ms: 60_000,
  })
  expect(question).toEqual({ kind: 'text', text: expect.stringMatching(/^Name.$/) })
  const { text } = await write({ job_id, answers: [{ question: 'name', answer: GOOD }] })
  expect(got(), text).toBe(GOOD)
})

test.runIf(needs('dialog'))('`defaults` does not send a form again that comes back after an error box', async () => {
  const { exec, folder } = useTools()
  const form = 'dialog --form Server 12 50 3 Host: 1 1 localhost 1 9 20 0 Port: 2 1 5432 2 9 20 0 2> got'
  const cmd = `until ${form} && grep -qx '[0-9]*' got; do dialog --msgbox 'Digits only' 6 30; done`
  const { hint } = await exec({ cmd, answers: [{ question: 'port', answer: 'abc' }], defaults: true })
  expect(hint).toContain('has come back')
  expect(readFileSync(join(folder, 'got'), 'utf8')).not.toContain('5432')
})

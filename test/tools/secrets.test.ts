import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratch } from '../support/scratch.js'
import { recipeFor, useTools } from './support.js'

const VALUE = 'correct-horse-battery'
const LOGIN = 'read -s -p "Password: " p; echo; printf %s "$p" > typed; echo "you said $p."'
const RECIPE = recipeFor(LOGIN, {
  params: { password: { secret: true } },
  steps: [{ expect: 'Password:', send: '${{ password }}' }, { expect: { regex: 'said (?<said>.+)\\.' } }],
})

function useSecret(settings) {
  const tools = useTools({ secrets: ['VAULT', 'UNSET'], ...settings })
  vi.stubEnv('VAULT', VALUE)
  vi.stubEnv('UNLISTED', 'other')
  return { ...tools, typed: () => readFileSync(join(tools.folder, 'typed'), 'utf8') }
}

test.each([
  ['by name', { secrets: { password: 'VAULT' } }, VALUE],
  ['as a literal', { params: { password: 'a-literal-one' } }, 'a-literal-one'],
])('a recipe types a secret given %s, and no result shows it', async (_, args, value) => {
  const { run, typed } = useSecret()
  const result = await run({ source: RECIPE, ...args })
  expect(typed()).toBe(value)
  expect(result.captures).toEqual({ said: '***' })
  expect(JSON.stringify(result)).not.toContain(value)
})

test('write_stdin types a listed secret at a password prompt, and a draft does not keep it', async () => {
  const { exec, write, draft, typed } = useSecret()
  const { job_id } = await exec({ cmd: LOGIN })
  expect((await write({ job_id, secret: 'VAULT' })).output).toContain('you said ***.')
  expect(typed()).toBe(VALUE)
  expect(JSON.stringify(await draft({ job_id }))).not.toContain(VALUE)
})

test('the advice at a password prompt offers the secrets that have a value', async () => {
  const resolveSecret = async (name) => (name === 'VAULT' ? VALUE : undefined)
  const { exec } = useTools({ secrets: ['NOT_SET', 'VAULT'] }, { resolveSecret })
  expect((await exec({ cmd: LOGIN })).hint).toMatch(/^If it asks for the secret VAULT, type that with .* ask_user/)
})

test.each([
  ['a prompt that echoes', { cmd: 'read -p "Name: " x' }],
  ["a line editor's command prompt", { cmd: 'read -e -p "db> " x' }],
  ['an idle kept shell', { cmd: 'true', keep_shell: true }],
])('a secret is not typed at %s', async (_, start) => {
  const { exec, write, sessions } = useSecret()
  const { job_id } = await exec(start)
  const before = sessions.find(job_id).terminal.lastInput.count
  await expect(write({ job_id, secret: 'VAULT' })).rejects.toThrow('the secret was not typed')
  expect(sessions.find(job_id).terminal.lastInput.count).toBe(before)
})

test('only listed names resolve, and a refusal does not repeat what was given', async () => {
  const { exec, write, run } = useSecret()
  const { job_id } = await exec({ cmd: LOGIN })
  const refusal = /^a secret is given by a name that the operator has listed: VAULT, UNSET$/
  await expect(write({ job_id, secret: 'UNLISTED' })).rejects.toThrow(refusal)
  await expect(run({ source: RECIPE, secrets: { password: VALUE } })).rejects.toThrow(refusal)
  await expect(write({ job_id, secret: 'UNSET' })).rejects.toThrow('the secret UNSET is listed but has no value')
})

test("listed names are not in a child's environment", async () => {
  const { exec, run } = useSecret()
  const cmd = 'echo "${VAULT-none} $UNLISTED"'
  expect((await exec({ cmd })).output).toBe('none other\n')
  expect((await run({ source: recipeFor(cmd, { steps: [{ expect: { exit: 0 } }] }) })).output).toContain('none other')
})

test('a listed value is masked in pages, tails, prompts, screens, labels and the spill file', async () => {
  const { exec, write, manage, folder } = useSecret({ maxOutputBytes: 100, cols: 30, spillDir: scratch() })
  writeFileSync(join(folder, 'leak'), `twenty characters in ${VALUE}\n`.repeat(200))
  const first = await exec({ cmd: `cat leak; read -p "${VALUE}? " x`, max_output_tokens: 6 })
  const { job_id } = first
  const results = [first, readFileSync(first.spill_path, 'utf8'), await manage({ action: 'peek', job_id })]
  do results.push(await write({ job_id, screen: true, max_output_tokens: 100 }))
  while (results.at(-1).truncated)
  expect(results.at(-1).prompt).toContain('***?')
  expect(JSON.stringify(results)).not.toMatch(/correct|horse|battery/)
})

test('a listed value is masked in an error, and in a failure to start', async () => {
  const { run, folder } = useSecret()
  writeFileSync(join(folder, 'leak.yaml'), `${VALUE}: 1\nsteps: []\n`)
  const error = await run({ recipe: 'leak.yaml' }).catch((thrown) => thrown)
  expect(error.message).toContain('***')
  expect(error.message).not.toContain(VALUE)
  expect(JSON.stringify(await run({ source: `spawn: [${VALUE}]\nsteps: [{ expect: x }]` }))).not.toContain(VALUE)
})

test('no line of a secret is shown, where a program numbers them or prints them as JSON', async () => {
  const { run } = useSecret()
  const key = 'BEGIN-KEY\nMIIE"vQIB\\ADANBg\nEND-KEY'
  const script = `echo "$KEY" | cat -n; '${process.execPath}' -p 'JSON.stringify(process.env.KEY.split("\\n"))'`
  const source = recipeFor(script, {
    params: { key: { secret: true, type: 'text' } },
    env: { KEY: '${{ key }}' },
    steps: [{ expect: { exit: 0 }, capture: 'all' }],
  })
  const { captures } = await run({ source, params: { key } })
  expect(captures.all.replace(/[ \t]/g, '')).toBe('1***\n2***\n3***\n["***","***","***"]')
})

test('no result shows the start of a secret that is still being printed', async () => {
  const { run, write } = useSecret()
  const source = recipeFor('printf "Your token is ${TOKEN:0:13}"; read x', {
    params: { token: { secret: true } },
    env: { TOKEN: '${{ token }}' },
    steps: [{ expect: 'Your token was' }],
  })
  const result = await run({ source, secrets: { token: 'VAULT' } })
  expect(result.text).toContain('The nearest to')
  expect(JSON.stringify([result, await write({ job_id: result.job_id, screen: true })])).not.toContain('correct-')
})

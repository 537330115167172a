import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MENUS, PASSWORD, SAVED, savedIn, WIZARDS } from '../programs/wizards/index.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { completed, openProgram, runRecipe, startRecipe } from './support/run.js'

function folderWith(...names) {
  const cwd = scratch()
  for (const name of names) writeFileSync(join(cwd, name), name)
  return cwd
}

test('answers in the order of the questions, not of the table', async () => {
  const cwd = folderWith('a', 'b', 'c')
  const responses = { "'c'\\? ": 'y', "'b'\\? ": 'n', 'never asked': 'x', "(?i)'A'\\? ": 'yes' }
  const { transcript } = completed(await runRecipe('answer-prompts', { command: 'rm -i a b c', responses }, { cwd }))
  expect(readdirSync(cwd)).toEqual(['b'])
  expect(transcript).toContain("remove regular file 'b'?")
})

test('gives the answers of a list one after another', async () => {
  const cwd = folderWith('a', 'b', 'c')
  completed(
    await runRecipe(
      'answer-prompts',
      { command: 'rm -i a b c', responses: { 'remove.*\\? ': ['n', 'y', 'n'] } },
      { cwd },
    ),
  )
  expect(readdirSync(cwd)).toEqual(['a', 'c'])
})

test('pauses at a question that the table lacks', async () => {
  const cwd = folderWith('a', 'b')
  const session = startRecipe('answer-prompts', { command: 'rm -i a b', responses: { "'b'\\? ": 'y' } }, { cwd })
  expect(await session.stopped()).toMatchObject({ reason: 'unexpected_prompt', prompt: expect.stringContaining("'a'") })
  completed(await session.resume('n'))
  expect(readdirSync(cwd)).toEqual(['a'])
})

test('answers a program that is already running', async () => {
  const cwd = folderWith('a')
  const terminal = openProgram(['rm', '-i', 'a'], { cwd })
  completed(await runRecipe('answer-prompts', { responses: { 'remove.*\\? ': 'y' } }, { terminal }))
  expect(readdirSync(cwd)).toEqual([])
})

test.each(['inquirer', 'clack', 'prompts', 'whiptail'])('answers the menus of %s by their labels', async (name) => {
  const cwd = scratch()
  const command = WIZARDS[name].map((word) => `'${word}'`).join(' ')
  const responses = {
    name: 'wrong',
    'Project name': 'shop',
    Region: 'eu-west',
    Features: ['database', 'cdn'],
    database: 'yes',
    'Delete the old': 'n',
    Owner: 'ops team',
  }
  completed(
    await runRecipe('answer-prompts', { command, responses }, { cwd, env: MENUS, secrets: { password: PASSWORD } }),
  )
  expect(savedIn(cwd)).toEqual(SAVED)
})

test.each([
  ['a hint', 'printf "Go on? [y/N] "', '\\[y/N\\]', 'y'],
  ['two lines', 'printf "Licence\\nYour name:  "', 'Licence\\nYour name:  $', 'Ada'],
  ['the line above a prompt that says nothing', 'printf "Do you agree?\\nType yes or no: "', 'agree', 'yes'],
  ['a numbered list', 'printf "Colour\\n1) red\\n2) blue\\nChoice: "', 'Choice', '2'],
])('a regex may match %s', async (_, ask, regex, answer) => {
  const params = { command: `${ask}; read a; echo "got <$a>"`, responses: { [regex]: answer } }
  expect(completed(await runRecipe('answer-prompts', params)).transcript).toContain(`got <${answer}>`)
})

test('words of earlier output give no answer to another question', async () => {
  const params = { command: 'echo Region is set later.; printf "Owner: "; read a', responses: { Region: 'eu' } }
  expect(await runRecipe('answer-prompts', params)).toMatchObject({ reason: 'unexpected_prompt' })
})

test.each(['', ' \n'])('refuses the command %j before anything starts', (command) => {
  expect(() => startRecipe('answer-prompts', { command })).toThrow(/command/)
})

test("fails with the command's words and exit code", async () => {
  const result = await runRecipe('answer-prompts', { command: 'rm -i nothing' })
  expect(result).toMatchObject({ status: 'failed', exit_code: 1, output: expect.stringContaining('No such file') })
})

describe.runIf(needs('openssl'))('with a password', () => {
  const encrypt = (cwd, params) =>
    runRecipe(
      'answer-prompts',
      { command: 'openssl aes-256-cbc -pbkdf2 -in plain -out sealed', ...params },
      { cwd, secrets: { password: 'hunter 22' } },
    )

  test('types it as often as it is allowed', async () => {
    const cwd = folderWith('plain')
    completed(await encrypt(cwd, { password_count: 2 }))
    const decrypt = ['aes-256-cbc', '-d', '-pbkdf2', '-in', 'sealed', '-pass', 'pass:hunter 22']
    expect(execFileSync('openssl', decrypt, { cwd, encoding: 'utf8' })).toBe('plain')
  })

  test('types it once by default', async () => {
    expect(await encrypt(folderWith('plain'))).toMatchObject({ status: 'failed', reason: 'limit' })
  })
})

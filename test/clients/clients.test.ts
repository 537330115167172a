import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { CLI, runCli } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { chatWith } from './support/chat-with.js'
import { CLIENTS } from './support/clients.js'
import { installClient } from './support/install.js'

const wait = { yield_time_ms: 30_000 }
const FLOOD = "steps: [{ expect: { regex: '(?s)(?<all>1\\n.*)END' } }]\nspawn: [sh, -c, 'seq 9000; echo END']"
const SIGN_UP = `PS3='Size: '; select size in small large; do break; done; read -sp "Password for $size: " word`

// A client takes seconds to start, so each has one chat.
const CALLS = {
  question: { tool: 'exec_command', input: { cmd: 'pwd; read -p "Name: " name; echo "Hello $name"', ...wait } },
  answer: { tool: 'write_stdin', input: { job_id: 'term-1', chars: 'Ann\n', ...wait } },
  firstPage: { tool: 'exec_command', input: { cmd: 'seq 1 30000', ...wait } },
  secondPage: { tool: 'write_stdin', input: { job_id: 'term-2', max_output_tokens: 100_000 } },
  capture: { tool: 'run_recipe', input: { source: FLOOD } },
  catalogue: { tool: 'list_recipes', input: {} },
  answers: { tool: 'exec_command', input: { cmd: SIGN_UP, answers: [{ question: 'Size', answer: 'large' }] } },
  askUser: { tool: 'write_stdin', input: { job_id: 'term-4', ask_user: 'To sign up.', yield_time_ms: 2000 } },
  mistake: { tool: 'write_stdin', input: { job_id: 'term-99' } },
}

describe.runIf(needs('micromamba', 'unshare', 'ip')).each(Object.keys(CLIENTS))('%s', (name) => {
  let folder
  let opening
  let sent
  let given

  beforeAll(async () => {
    const PATH = installClient(name)
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-expect-client-')))
    const [home, cwd, workspace] = ['home', 'elsewhere', 'workspace'].map((each) => join(folder, each))
    const skill = join(home, CLIENTS[name].skillFolder, 'interactive-terminals')
    for (const each of [skill, cwd, workspace]) mkdirSync(each, { recursive: true })
    writeFileSync(join(skill, 'SKILL.md'), (await runCli(['skill'])).stdout)

    const wire = join(folder, 'sent')
    const serve = [process.execPath, CLI, 'mcp', '--workspace', workspace]
    const server = { command: '/bin/sh', args: ['-c', '"$@" | tee -a "$0"', wire, ...serve] }
    const seen = await chatWith({ name, home, server, calls: Object.values(CALLS) }, { cwd, env: { PATH } })
    const messages = readFileSync(wire, 'utf8').trim().split('\n').map(JSON.parse)
    sent = messages.flatMap(({ result }) => result?.content?.[0].text ?? [])
    opening = seen.opening
    given = Object.fromEntries(Object.keys(CALLS).map((call, index) => [call, seen.results[index]]))
  })
  afterAll(() => folder && rmSync(folder, { recursive: true, force: true }))

  test('the model gets our text, and not the fields', () => {
    expect(given.question).toContain('[status: waiting]\n[job_id: term-1]')
    expect(given.answer).toMatch(/^Hello Ann\n.*\[exit code: 0\]/ms)
    expect(given.mistake).toContain('you have no terminal')
    expect(Object.values(given).join()).not.toContain('wall_time_seconds')
  })

  test('answers reach a menu, and ask_user gives the model no link', () => {
    expect(given.answers).toMatch(/Password for large:.*ask_user/s)
    expect(given.askUser).toMatch(/\[user: (unreachable|declined)\]/)
    expect(Object.values(given).join()).not.toContain('127.0.0.1')
  })

  test('commands run in --workspace', () => {
    expect(given.question).toContain(`${join(folder, 'workspace')}\n`)
  })

  test.each(['firstPage', 'secondPage', 'capture', 'catalogue'])('%s arrives whole', (call) => {
    const text = sent[Object.keys(CALLS).indexOf(call)]
    expect(text.length).toBeGreaterThan(4000)
    expect(given[call].includes(text), `${text.length} characters became ${given[call].length}`).toBe(true)
  })

  test('the skill is offered to the model', () => {
    expect(/- interactive-terminals:|<name>interactive-terminals</.test(opening)).toBe(true)
  })
})

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { outsideFolder, RUNNERS, TRAPPER } from '../dsh/runners.js'
import { scratch } from '../support/scratch.js'
import { eventually, isAlive, pidIn } from '../tools/support.js'
import { useDsh } from './support/dsh.js'
import { configured, localPlugin } from './support/rows.js'

const dsh = useDsh()

// Picks the runner, and stands in for the person: approves what says "please", and narrows the mode when asked to.
const personOn = (runner) => `
export const inject = ['sandbox', 'tools']
export function apply(ctx) {
  ctx.sandbox.internals.chain = ['${runner}']
  ctx.on('approval/request', async ({ reason }) => (reason.includes('please') ? 'allowed-once' : 'rejected'))
  ctx.tools.register({
    name: 'narrow',
    description: 'Switch to read-only.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'boolean' }, render: () => [{ type: 'text', text: 'narrowed' }] },
    execute: async (_, { agent }) => Boolean(agent.session.append('sandbox/mode', { mode: 'read-only' })),
  })
}`

describe.each(RUNNERS)('under %s', (runner) => {
  const chat = (cwd, script) => dsh.chat({ cwd, patch: [configured(), localPlugin(personOn(runner))] }, script)

  test('a denial says how to escalate, approval decides, and a downgrade ends the wider terminal', async () => {
    const cwd = scratch()
    const outside = outsideFolder()
    await chat(cwd, async (call) => {
      const denied = await call('exec_command', { cmd: `touch inside ${outside}/denied` })
      expect(denied).toMatch(/sandbox_permissions: "danger-full-access"[\s\S]*\[sandbox: workspace-write, \w+\]/)
      const escalate = (name, justification) =>
        call('exec_command', {
          cmd: `touch ${outside}/${name}; echo pid $$; read x`,
          sandbox_permissions: 'danger-full-access',
          justification,
        })
      expect(await escalate('rejected', 'Now.')).toContain('was not approved (rejected)')
      const pid = pidIn(await escalate('approved', 'Now, please.'))
      expect(isAlive(pid)).toBe(true)
      await call('narrow', {})
      await eventually(() => expect(isAlive(pid)).toBe(false))
      expect(await call('exec_command', { cmd: 'touch late' })).toContain('[sandbox: read-only')
    })
    expect([readdirSync(cwd), readdirSync(outside)]).toEqual([['inside'], ['approved']])
  })

  test('the programs of a run step are confined, queue for maxSessions, and pause under one job_id', async () => {
    const cwd = scratch()
    const outside = outsideFolder()
    const script = `touch ${outside}/$0; mkdir busy && read -p "Key of $0? " key && echo $key > $0 && rmdir busy`
    const run = { spawn: ['bash', '-c', script, '${{ host }}'], steps: [{ expect: { exit: 0 } }] }
    const steps = [{ for_each: 'hosts', as: 'host', parallel: 2, run }]
    const source = JSON.stringify({ params: { hosts: { type: 'list' } }, steps })
    const patch = [configured({ maxSessions: 1 }), localPlugin(personOn(runner))]
    await dsh.chat({ cwd, patch }, async (call) => {
      expect(await call('run_recipe', { source, params: { hosts: ['a', 'b'] } })).toContain(
        'Question (text): Key of a?',
      )
      expect(await call('exec_command', { cmd: 'true' })).toContain('maxSessions')
      await call('write_stdin', { job_id: 'term-1', chars: 'one\n' })
      expect(await call('run_recipe', { job_id: 'term-1' })).toContain('Question (text): Key of b?')
      expect(await call('run_recipe', { job_id: 'term-1', answer: 'two' })).toContain('[status: completed]')
    })
    expect(['a', 'b'].map((host) => readFileSync(join(cwd, host), 'utf8'))).toEqual(['one\n', 'two\n'])
    expect(readdirSync(outside)).toEqual([])
  })

  test('Ctrl+C reaches a program that catches it, and /dev/tty works or is explained', async () => {
    const cwd = scratch()
    writeFileSync(join(cwd, 'ask.sh'), 'printf "Sure? " > /dev/tty && read x < /dev/tty')
    await chat(cwd, async (call) => {
      await call('exec_command', { cmd: TRAPPER, shell: 'sh' })
      expect(await call('write_stdin', { job_id: 'term-1', keys: ['Ctrl+C'], wait_for: 'caught' })).toContain('caught')
      expect(await call('write_stdin', { job_id: 'term-1', chars: 'end\n' })).toContain('[exit code: 7]')
      const asked = await call('exec_command', { cmd: 'sh ask.sh' })
      expect(asked).toMatch(
        runner === 'bwrap' ? /^Question \(text\): Sure\?[\s\S]*\[status: waiting\]/ : /install bubblewrap, or start it/,
      )
    })
  })
})

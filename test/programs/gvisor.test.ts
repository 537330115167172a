import { describe, expect, test } from 'vitest'
import { connect, PATIENT } from '../mcp/support.js'
import { CLI } from '../support/cli.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'

const asked = process.env.DSH_EXPECT_SYSTEM_TESTS === '1'
if (!asked && process.env.CI) throw new Error('CI must run the system tests: set DSH_EXPECT_SYSTEM_TESTS=1')

describe.runIf(asked && needs('runsc', 'whiptail', 'zsh'))('under gVisor', () => {
  /** The server inside a sandbox with no network, whose writes go nowhere. */
  async function start() {
    const runsc = [`--root=${scratch()}`, '--network=none', '--ignore-cgroups', 'do', '--quiet', '--cwd=/tmp']
    const inside = ['env', 'HOME=/tmp', 'TMPDIR=/tmp', process.execPath, CLI, 'mcp']
    const { call } = await connect({ command: 'runsc', args: [...runsc, ...inside] })
    const tool = (name) => (input) => call(name, { ...PATIENT, ...input })
    const exec = tool('exec_command')
    expect(await exec({ cmd: 'test -e /proc/self/stat && test ! -e /proc/self/task/$$/syscall' })).toMatchObject({
      exit_code: 0,
    })
    return { call, exec, write: tool('write_stdin') }
  }

  test('questions are answered, and work is not taken for one', async () => {
    const { exec } = await start()
    const cmd = `printf 'Building: '; sleep 2; echo; read -p 'Name: ' name; read -sp 'Password: ' word; echo
      size=$(whiptail --menu Size 12 40 2 small s large l 3>&1 >&2 2>&3); echo "got $name $size \${#word}"`
    const answers = Object.entries({ name: 'Ada', password: 'plum', size: 'large' })
    const result = await exec({ cmd, answers: answers.map(([question, answer]) => ({ question, answer })) })
    expect(result, result.text).toMatchObject({ exit_code: 0, output: expect.stringContaining('got Ada large 4') })
  })

  test.each(['bash', 'zsh'])('a kept %s takes signals, and closing it ends its jobs', async (shell) => {
    const { call, exec, write } = await start()
    const { job_id } = await exec({ cmd: 'sleep 601 &', keep_shell: true, shell })
    for (const [signal, exit_code] of Object.entries({ SIGINT: 130, SIGTERM: 143 })) {
      await exec({ job_id, cmd: `sh -c 'echo up; exec sleep 600'`, wait_for: 'up' })
      expect(await write({ job_id, signal, yield_time_ms: 20_000 })).toMatchObject({ exit_code })
    }
    await exec({ job_id, cmd: `sh -c 'echo up; exec sleep 600'`, wait_for: 'up' })
    expect(await write({ job_id, keys: ['Ctrl+C'], yield_time_ms: 20_000 })).toMatchObject({ exit_code: 130 })
    await call('manage_session', { action: 'close', job_id })
    expect((await exec({ cmd: 'ps ax -o stat=,comm=' })).output).not.toMatch(/^[^Z].* sleep/m)
  })
})

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { eventually, useTools } from './support.js'

async function keepShell(cmd = 'true') {
  const tools = useTools()
  const first = await tools.exec({ cmd, keep_shell: true })
  return { ...tools, first, job_id: first.job_id }
}

// No registry has a bash that old, so a new one is told that it is.
test('a bash older than 4 is refused by name, and runs nothing', async () => {
  const { exec, folder } = useTools({}, { env: () => ({ ...process.env, BASH_ENV: './old' }) })
  writeFileSync(join(folder, 'old'), 'BASH_VERSION=3.2.57')
  const result = await exec({ cmd: 'echo "it" ran', shell: 'bash', keep_shell: true })
  expect(result).toMatchObject({ exit_code: 126, output: expect.stringMatching(/^bash 3\.2\.57 cannot be kept.*\n$/) })
})

test('the directory and variables persist, and each command has its own exit code', async () => {
  const { exec, first, folder, job_id } = await keepShell('mkdir sub; cd sub; colour=red; (exit 5)')
  expect(first.text).toBe('Exited with code 5.\n(no new output)\n[status: exited]\n[job_id: term-1]\n[exit code: 5]')
  expect(await exec({ job_id, cmd: 'echo $colour; pwd' })).toMatchObject({
    output: `red\n${folder}/sub\n`,
    exit_code: 0,
  })
  mkdirSync(join(folder, 'other'))
  expect((await exec({ job_id, cmd: 'pwd', workdir: 'other' })).output).toBe(`${folder}/other\n`)
})

test("a command does not draw over the last one's open line", async () => {
  const { exec, job_id } = await keepShell('printf open')
  expect((await exec({ job_id, cmd: String.raw`printf '\rab\n'` })).output).toBe('ab\n')
})

test('a command that asks is answered with write_stdin, which gives its exit code', async () => {
  const { exec, write, first, job_id } = await keepShell('read -p "Name: " name; false')
  expect(first.status).toBe('waiting')
  await expect(exec({ job_id, cmd: 'true' })).rejects.toThrow('still running a command')
  expect(await write({ job_id, chars: 'Ann\n' })).toMatchObject({ status: 'exited', exit_code: 1, job_id })
  expect((await exec({ job_id, cmd: 'echo $name' })).output).toBe('Ann\n')
})

test('a signal reaches the command, and the shell is usable at once', async () => {
  const { exec, write, job_id } = await keepShell('kept=yes')
  await exec({ job_id, cmd: 'sh -c "echo up; exec sleep 600"', wait_for: 'up' })
  expect(await write({ job_id, signal: 'SIGINT' })).toMatchObject({ status: 'exited', exit_code: 130 })
  expect((await exec({ job_id, cmd: 'echo $kept' })).output).toBe('yes\n')
})

test('a line typed at an idle shell runs, and is not given the exit code of the command before', async () => {
  const { write, job_id } = await keepShell('false')
  const result = await write({ job_id, chars: 'echo typed\n' })
  expect(result.output).toContain('typed\n')
  expect(result).not.toHaveProperty('exit_code')
})

test('exit ends the shell, and the result says so', async () => {
  const { exec, job_id } = await keepShell()
  const result = await exec({ job_id, cmd: 'exit 3' })
  expect(result).toMatchObject({ status: 'exited', exit_code: 3, hint: 'The kept shell has ended.' })
  expect(result).not.toHaveProperty('job_id')
  await expect(exec({ job_id, cmd: 'true' })).rejects.toThrow('has ended')
})

test('parallel commands run one after the other', async () => {
  const { exec, job_id } = await keepShell()
  const results = await Promise.all([1, 2, 3].map((code) => exec({ job_id, cmd: `echo ${code}; (exit ${code})` })))
  expect(results.map(({ output, exit_code }) => [output, exit_code])).toEqual(
    [1, 2, 3].map((code) => [`${code}\n`, code]),
  )
})

test('an aborted call interrupts its command and leaves the shell', async () => {
  const { exec, write, manage, job_id } = await keepShell()
  const controller = new AbortController()
  const call = exec({ job_id, cmd: 'sh -c "echo up; exec sleep 600"' }, { signal: controller.signal })
  await eventually(async () => expect((await manage({ action: 'peek', job_id })).output).toContain('up'))
  controller.abort(new Error('stop'))
  await expect(call).rejects.toThrow('stop')
  expect(await write({ job_id })).toMatchObject({ exit_code: 130, job_id })
})

test('a recipe attached to a command sees that command end, and leaves the shell', async () => {
  const { exec, run, job_id } = await keepShell('read -p "Name: " name; (exit 4)')
  const source = JSON.stringify({ steps: [{ expect: 'Name:', send: 'Ann' }, { expect: { exit: 4 } }] })
  expect(await run({ job_id, source })).toMatchObject({ status: 'completed', exit_code: 4, job_id })
  expect((await exec({ job_id, cmd: 'echo $name' })).output).toBe('Ann\n')
})

test('job_id must name a kept shell, whose start cannot be changed', async () => {
  const { exec, job_id } = await keepShell()
  await expect(exec({ job_id, cmd: 'true', shell: 'sh' })).rejects.toThrow('shell is fixed when a shell starts')
  const other = await exec({ cmd: 'read x' })
  await expect(exec({ job_id: other.job_id, cmd: 'true' })).rejects.toThrow('term-2 is not a kept shell')
})

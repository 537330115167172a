import { describe, expect, test } from 'vitest'
import { ADMIN, systemTests } from './support/machine.js'
import { completed, failed, runRecipe } from './support/run.js'
import { startSshd } from './support/sshd.js'

describe.runIf(systemTests('/usr/sbin/sshd'))('sftp-run', () => {
  test('moves files both ways on a server that offers only sftp', async () => {
    const { login, client, onClient, onServer } = await startSshd({ ForceCommand: 'internal-sftp' })
    onClient("echo up >'é\tfile'")
    onServer("mkdir odd; touch 'odd/sftp> '; echo down >theirs")
    const commands = ['pwd', "put 'é\tfile' sent", 'mkdir new\n\tcd new\npwd', 'get ../theirs', 'cd ../odd', 'ls -1']
    const { results } = completed(
      await runRecipe('sftp-run', { ...login, commands }, { ...client, env: { LANG: 'C' } }),
    )

    const inHome = `Remote working directory: /home/${ADMIN.user}`
    expect(results).toEqual([inHome, '', `${inHome}/new`, '', '', expect.stringMatching(/^sftp> ?$/)])
    expect(onServer('cat sent')).toBe('up')
    expect(onClient('cat theirs')).toBe('down')
  })

  test('stops at the first command that fails, in the words of sftp', async () => {
    const { login, client, onServer } = await startSshd()
    const result = await runRecipe('sftp-run', { ...login, commands: ['mkdir a', 'get missing', 'mkdir b'] }, client)

    expect(failed(result)).toMatch(/^`get missing` failed: File ".*missing" not found\./)
    expect(onServer('ls')).toBe('a')
  })

  test('takes a `bye` as the end', async () => {
    const { login, client, onServer } = await startSshd()
    completed(await runRecipe('sftp-run', { ...login, commands: ['mkdir a', 'bye'] }, client))
    expect(onServer('ls')).toBe('a')
  })

  test('goes on with `keep_going`', async () => {
    const { login, client, onServer } = await startSshd()
    const params = { ...login, keep_going: true, commands: ['get missing', 'mkdir b'] }

    expect(completed(await runRecipe('sftp-run', params, client)).results).toEqual([
      expect.stringContaining('not found'),
      '',
    ])
    expect(onServer('ls')).toBe('b')
  })
})

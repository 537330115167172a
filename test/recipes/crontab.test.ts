import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/cache.js'
import { useTools } from '../tools/support.js'
import { GUEST, startMachine, systemTests } from './support/machine.js'

describe.runIf(systemTests('crontab'))('crontab -e', () => {
  test('takes a table and a change to it, within one second', async () => {
    const machine = await startMachine()
    const line = '5 4 * * * /bin/true\n'
    // The test machine has no homes, and the project and Node may be in one.
    machine.write('/usr/local/bin/stand-in', readFileSync(join(ROOT, 'bin', 'editor.cjs')))
    machine.write('/usr/local/bin/node', readFileSync(process.execPath))
    machine.sh('chmod +x /usr/local/bin/stand-in /usr/local/bin/node')
    const cmd = `${machine.enter(GUEST.user).join(' ')} EDITOR=stand-in DSH_EXPECT_EDITOR_NODE=node crontab -e`
    const { exec } = useTools()
    expect(await exec({ cmd, answers: [{ question: 'edit', answer: line }] })).toMatchObject({ exit_code: 0 })
    await exec({ cmd, answers: [{ question: 'crontab', replace: [{ old: '5 4', new: '6 4' }] }] })
    expect(machine.sh('crontab -l', { user: GUEST.user })).toBe('6 4 * * * /bin/true')
  })
})

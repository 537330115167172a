import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { blocksOf, pageOf } from '../docs/examples.js'
import { execute, gitUrl } from '../support/installed.js'
import { scratch } from '../support/scratch.js'
import { useDsh } from './support/dsh.js'
import { PNPM_VERSIONS } from './support/harness.js'
import { configured } from './support/rows.js'

/** A terminal needs node-pty. A secret is typed only if koffi can tell that echo is off. */
async function expectRealTerminal(dsh) {
  const cmd = 'test -t 0 && read -rsp "Password: " word && echo "got ${#word}"'
  const options = { cwd: scratch(), env: { WORD: 'c0rrect-h0rse' }, patch: [configured({ secrets: ['WORD'] })] }
  await dsh.chat(options, async (call) => {
    const answers = [{ question: 'Password', secret: 'WORD' }]
    expect(await call('exec_command', { cmd, answers, yield_time_ms: 60_000 })).toContain('got 13')
  })
}

describe.each(Object.keys(PNPM_VERSIONS))('added by pnpm %s', (pnpm) => {
  const dsh = useDsh('headless', { pnpm })
  test('the tools have real terminals', async () => {
    const record = readFileSync(join(dsh.reset(), 'profiles/headless/node_modules/.modules.yaml'), 'utf8')
    expect(record).toContain(`pnpm@${PNPM_VERSIONS[pnpm]}`)
    await expectRealTerminal(dsh)
  })
})

describe('added from a git URL, with the documented command', () => {
  const { text } = blocksOf(pageOf('harness.md')).find((block) => block.text.includes('$URL'))
  async function addFromGit(profile, { cwd, env }) {
    const command = text.replace('--profile web', `--profile ${profile}`)
    await execute('sh', ['-ec', command], { cwd, env: { ...env, URL: await gitUrl() } })
  }
  const dsh = useDsh('headless', { add: addFromGit })
  test('the tools have real terminals', () => expectRealTerminal(dsh))
})

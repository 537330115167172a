import { expect, test } from 'vitest'
import { execute, installedTarball } from '../support/installed.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'
import { chatWith } from './support/chat-with.js'
import { installClient } from './support/install.js'

const SERVER = 'mcp__plugin_dsh-expect_terminals'

test.runIf(needs('micromamba', 'unshare', 'ip'))(
  'the installed package is a valid plugin of Claude Code, which then has our tools and our skill',
  async () => {
    const [{ root }, PATH] = [await installedTarball(), installClient('claude')]
    const [home, cwd] = [scratch(), scratch()]
    const env = { PATH, HOME: home, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' }
    expect((await execute('claude', ['plugin', 'validate', root], { cwd, env })).stdout).toContain('Validation passed')

    const args = [
      '--print',
      'Do the task.',
      '--permission-mode',
      'default',
      '--allowedTools',
      SERVER,
      '--plugin-dir',
      root,
    ]
    const calls = [{ ownTool: `${SERVER}__exec_command`, input: { cmd: 'test -t 0 && pwd', yield_time_ms: 30_000 } }]
    const { opening, results } = await chatWith({ name: 'claude', home, args, calls }, { cwd, env: { PATH } })
    expect(opening).toContain('dsh-expect:interactive-terminals')
    expect(results).toEqual([expect.stringContaining(`${cwd}\n`)])
  },
)

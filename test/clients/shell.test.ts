import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { shellWith, WIZARD } from '../cli/held.js'
import { needs } from '../support/programs.js'
import { chatWith } from './support/chat-with.js'
import { installClient } from './support/install.js'

const bash = (command) => ({ ownTool: 'Bash', input: { command } })

const CALLS = {
  name: bash('dsh-expect exec --name setup --timeout 1m -- bash setup.sh < /dev/null'),
  region: bash('dsh-expect send setup shop --timeout 1m'),
  password: bash('dsh-expect send setup --select eu-west --timeout 1m'),
  end: bash('dsh-expect send setup --secret PW --timeout 1m'),
  page: bash('dsh-expect exec --timeout 1m -- seq 30000'),
}

test.runIf(needs('micromamba', 'unshare', 'ip'))(
  'Claude Code gets through a wizard over several calls of its shell tool',
  async () => {
    const { sh, cwd, env, file } = shellWith({ 'setup.sh': WIZARD }, { PW: 'plum-4-granite' })
    const skill = join(env.HOME, '.claude/skills/interactive-terminals')
    mkdirSync(skill, { recursive: true })
    writeFileSync(join(skill, 'SKILL.md'), (await sh('dsh-expect skill --shell')).stdout)

    const PATH = [env.PATH.split(delimiter)[0], installClient('claude')].join(delimiter)
    const plan = { name: 'claude', home: env.HOME, env: { ...env, PATH }, calls: Object.values(CALLS) }
    const { opening, results } = await chatWith(plan, { cwd, env: { PATH } })
    const given = Object.fromEntries(Object.keys(CALLS).map((call, index) => [call, results[index]]))

    expect(opening).toContain('with the dsh-expect command')
    expect(given.name).toMatch(/Exit code 3.*Project name.*`dsh-expect send setup TEXT`/s)
    expect(given.region).toContain('--select LABEL')
    expect(given.end).toContain('using ***')
    expect(file('got')).toBe('shop,eu-west,plum-4-granite\n')
    expect(results.join()).not.toContain('plum')

    // The page reaches the model whole: what it was not given is still unread.
    const numbers = given.page.split('[truncated')[0].match(/^\d+$/gm)
    expect(numbers).toEqual(Array.from(numbers, (_, index) => String(index + 1)))
    const [next] = /dsh-expect read seq-\w+/.exec(given.page)
    expect(JSON.parse((await sh(`${next} --json`)).stdout).output).toMatch(new RegExp(`^${numbers.length + 1}\n`))
  },
)

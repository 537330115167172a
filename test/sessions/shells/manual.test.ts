import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { blocksOf, pageOf } from '../../docs/examples.js'
import { runCli } from '../../support/cli.js'
import { needs } from '../../support/programs.js'
import { scratch } from '../../support/scratch.js'
import { useTools } from '../../tools/support.js'
import { environmentIn, SHELLS } from './support.js'

const blockFrom = (start) => blocksOf(pageOf('shells.md')).find(({ text }) => text.startsWith(start)).text

/** Without the versions, folders and column widths, which differ between machines. */
const outline = (table) => table.replace(/ +(\d[\d.]+|\(\w+\)|-) +\/.*\//g, ' ').replace(/^ {2}pwsh .*\n/m, '')

test.runIf(needs('bash', 'zsh'))(
  'dsh-expect shells prints the documented table, and follows the saved choice',
  async () => {
    const env = { DSH_HOME: scratch() }
    const { code, stdout } = await runCli(['shells'], { env })
    expect([code, outline(`$ dsh-expect shells\n${stdout}`)]).toEqual([0, outline(blockFrom('$ dsh-expect shells'))])

    const file = join(env.DSH_HOME, 'dsh-expect', 'shell.json')
    mkdirSync(dirname(file))
    writeFileSync(file, `\uFEFF${blockFrom('{ "version"').replace('\n', '\r\n')}`)
    const saved = await runCli(['shells'], { env })
    expect(saved.stdout).toMatch(/^\* zsh /m)
    expect(saved.stdout).toContain(`Commands run in zsh (saved in ${file}).`)
  },
)

test.each(SHELLS.filter(({ dialect }) => dialect === 'powershell'))(
  '$name is listed with its version',
  async ({ path }) => {
    const env = { ...environmentIn(scratch()), PATH: `${dirname(path)}:${process.env.PATH}` }
    expect((await runCli(['shells'], { env })).stdout).toMatch(/^ {2}pwsh +7\.\d+\.\d+ +\/.*\/pwsh$/m)
  },
)

test('the example of a kept shell gives the results that it shows', async () => {
  const { exec } = useTools()
  const example = blockFrom('> exec_command')
  const exchanges = []
  for (const [line, input] of example.matchAll(/^> exec_command (.*)$/gm)) {
    exchanges.push(`${line}\n${(await exec(JSON.parse(input))).text}\n`)
  }
  expect(exchanges.join('\n')).toBe(example)
})

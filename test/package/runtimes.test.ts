import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { condaPrefix } from '../support/conda.js'
import { execute, installedTarball } from '../support/installed.js'
import { needs } from '../support/programs.js'
import { scratch } from '../support/scratch.js'

const CONSUMER = `
import { runRecipe, spawn, UsageError } from 'dsh-expect'
const refusal = (error) => console.log(error instanceof UsageError, error.message)
await spawn('touch started').catch(refusal)
await runRecipe({ spawn: 'touch started', steps: [{ expect: { exit: 0 } }] }).catch(refusal)
`

describe.runIf(needs('micromamba')).each([
  ['Bun', 'bun', []],
  ['Deno', 'deno', ['run', '--allow-all']],
])('on %s', (name, program, flags) => {
  test('the library and the command say at once that Node is needed', async () => {
    const [{ project, root }, cwd] = [await installedTarball(), scratch()]
    const env = { PATH: process.env.PATH, HOME: cwd, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' }
    const run = (...args) => execute(join(condaPrefix(program), 'bin', program), [...flags, ...args], { cwd, env })
    const words = `Node.js is needed, and this is ${name}. Run it with \`node\`.\n`

    const consumer = join(project, `on-${program}.js`)
    writeFileSync(consumer, CONSUMER)
    expect((await run(consumer)).stdout).toBe(`true ${words}`.repeat(2))
    expect(existsSync(join(cwd, 'started'))).toBe(false)

    const refusal = { code: 2, stderr: `dsh-expect: ${words}` }
    await expect(run(join(root, 'dist/cli.cjs'), 'mcp')).rejects.toMatchObject(refusal)
  })
})

import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { folderWith } from '../engine/recipe/support.js'
import { runCli } from '../support/cli.js'

const FILES = {
  '.dsh/recipes/zebra.yaml':
    'description: "Stripes.\\e[2J"\nparams: { n: { default: 3 } }\nspawn: echo ${{ n }}\nsteps: []',
  'doubtful.yaml': 'params: { spare: }\nsteps: []',
  'broken.yaml': 'steps:\n  - sned: a',
}

function cli(...args) {
  const cwd = folderWith(FILES)
  return runCli(args, { cwd, env: { DSH_HOME: cwd } })
}

test('list has the project and the bundled library, and a query narrows it', async () => {
  expect((await cli('list')).stdout).toMatch(/^project\/zebra +Stripes\.[\s\S]*^ssh-keygen +Make an SSH key/m)
  expect(JSON.parse((await cli('list', 'stripes', '--json')).stdout).recipes).toMatchObject([
    { name: 'project/zebra', params: ['n?'] },
  ])
  expect(await cli('list', 'unicorn')).toMatchObject({ code: 0, stdout: '', stderr: 'No recipe matches "unicorn".\n' })
})

test('show gives the parameters', async () => {
  expect((await cli('show', 'project/zebra')).stdout).toContain('n (string, default "3")')
  expect(JSON.parse((await cli('show', 'project/zebra', '--json')).stdout)).toMatchObject({
    kind: 'program',
    params: [{ name: 'n', default: '3' }],
  })
})

test.each(['list', 'show'])("%s does not pass a recipe's escape sequences on", async (command) => {
  expect((await cli(command, 'project/zebra')).stdout).toContain('Stripes.\\u001b[2J')
})

test('check exits 0 for warnings and 2 for errors, and goes through every file', async () => {
  const warned = await cli('check', 'doubtful.yaml')
  expect(warned.stdout).toMatch(/doubtful\.yaml:1:11: warning: Parameter "spare" is never used\. \[unused\]\n$/)
  const refused = await cli('check', 'broken.yaml', 'project/zebra')
  expect(refused.stderr).toMatch(/broken\.yaml:2:5: Unknown key "sned"\. Did you mean "send"\?\n$/)
  expect([warned.code, refused.code, refused.stdout]).toEqual([0, 2, 'project/zebra: ok\n'])
})

test.each([
  [[], 'Expected a command.'],
  [['rnu'], 'Unknown command "rnu". Did you mean "run"?'],
  [['run'], 'Expected one recipe'],
  [['run', 'broken.yaml'], 'broken.yaml:2:5'],
  [['run', 'pager'], 'has no `spawn`'],
  [['show', 'zebra'], 'Did you mean "project/zebra"?'],
  [['show', 'a', 'b'], 'Expected one recipe'],
  [['check'], 'Expected at least one recipe'],
  [['graph', 'broken.yaml'], 'broken.yaml:2:5'],
])('%j exits 2', async (args, message) => {
  expect(await cli(...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) })
})

test('--help and --version', async () => {
  expect((await cli('--help')).stdout).toContain('Exit codes: 0 completed')
  expect((await cli('run', '--help')).stdout).toMatch(/^Usage: dsh-expect run RECIPE/)
  expect((await cli('--version')).stdout).toBe(`${manifest.version}\n`)
})

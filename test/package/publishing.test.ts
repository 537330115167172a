import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { parse } from 'yaml'
import { connect, PATIENT } from '../mcp/support.js'
import { ROOT } from '../support/cache.js'
import { execute, installedTarball } from '../support/installed.js'
import { scratch } from '../support/scratch.js'

let installed
beforeAll(async () => {
  installed = await installedTarball()
})

const jsonAt = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))

test('no dependency has an install script, for which pnpm would fail the install', () => {
  const { packages } = jsonAt(installed.project, 'package-lock.json')
  expect(Object.keys(packages)).toContain('node_modules/@xterm/headless')
  expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([])
})

test('the package has the addons of each system, whichever it was packed on', () => {
  const koffi = jsonAt(installed.root, 'dist/node_modules/koffi/package.json')
  expect(jsonAt(installed.root, 'package.json').optionalDependencies).toEqual(koffi.optionalDependencies)
  const modeOf = (path) => statSync(join(installed.root, 'dist/node_modules/node-pty/prebuilds', path)).mode
  for (const cpu of ['x64', 'arm64']) {
    const addons = [`linux-${cpu}/pty.node`, `darwin-${cpu}/pty.node`, `win32-${cpu}/conpty.node`]
    for (const path of [...addons, `win32-${cpu}/conpty/conpty.dll`]) expect(modeOf(path) & 0o444).toBe(0o444)
    expect(modeOf(`darwin-${cpu}/spawn-helper`) & 0o111).toBe(0o111)
  }
})

test('SKILL.md is what the command prints, in the folder of its name', async () => {
  const file = readFileSync(join(installed.root, 'skills/interactive-terminals/SKILL.md'), 'utf8')
  expect(file).toBe((await execute(installed.cli, ['skill'])).stdout)
  expect(parse(file.split('---\n')[1])).toEqual({ name: 'interactive-terminals', description: expect.any(String) })
})

test('the manifests agree with package.json', () => {
  const { name, version, description, mcpName } = jsonAt(installed.root, 'package.json')
  expect(jsonAt(installed.root, '.claude-plugin/plugin.json')).toMatchObject({ name, version, description })
  const packages = [{ registryType: 'npm', identifier: name, version, transport: { type: 'stdio' } }]
  expect(jsonAt(ROOT, 'server.json')).toMatchObject({ name: mcpName, version, description, packages })
  // The MCP registry's own rules.
  expect(mcpName).toMatch(/^[a-zA-Z0-9.-]+\/[\w.-]+$/)
  expect(description.length).toBeLessThanOrEqual(100)
})

test('a client that builds its command from server.json gets a working server', async () => {
  const [{ identifier, packageArguments }] = jsonAt(ROOT, 'server.json').packages
  const workspace = scratch()
  const inputs = { '--workspace': workspace, '--allow-secret': 'TOKEN' }
  const args = packageArguments.flatMap(({ type, name, value }) => (type === 'named' ? [name, inputs[name]] : value))
  const npx = ['--prefix', installed.project, '--offline', identifier]
  const { call } = await connect({ command: 'npx', args: [...npx, ...args], env: { TOKEN: 'c0rrect-h0rse' } })
  expect((await call('exec_command', { cmd: 'pwd; echo "[$TOKEN]"', ...PATIENT })).output).toBe(`${workspace}\n[]\n`)
})

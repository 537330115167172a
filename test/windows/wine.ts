import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { cachedFolder } from '../support/cache.js'
import { execute, installPackage, packedTarball } from '../support/installed.js'

/** Wine shows the whole file system as drive Z. */
export const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`

const QUIET = { WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree=;mshtml=' }

function windowsNode() {
  const create = ['micromamba', 'create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge']
  return cachedFolder('conda/win-64-nodejs-22', (prefix) => [...create, '--platform=win-64', '-p', prefix, 'nodejs=22'])
}

function winePrefix() {
  const setUp = 'export WINEPREFIX=$0; wine wineboot -i && wine winecfg -v win10 && wineserver -w'
  return cachedFolder('wine', (prefix) => ['sh', '-c', setUp, prefix], { ...process.env, ...QUIET })
}

/** Runs that share a prefix share its server, and one would end the other's programs. Returns the release. */
async function reserve(prefix) {
  const holder = spawn('flock', [`${prefix}.in-use`, 'sh', '-c', 'echo; read -r _'])
  await once(holder.stdout, 'data')
  return () => holder.stdin.end()
}

/** The packed package, installed for Windows, with Windows Node to run it. Call once, at the top of a file. */
export function useWindows() {
  const windows = { cli: '', node: '', project: '', run }
  let top
  let env
  let release

  beforeAll(async () => {
    top = mkdtempSync(join(tmpdir(), 'dsh-expect-wine-'))
    const [nodeFolder, project] = [windowsNode(), join(top, 'project')]
    mkdirSync(project)
    await installPackage(project, await packedTarball(), ['--os=win32', '--cpu=x64'])
    env = { PATH: '/usr/bin:/bin', HOME: top, LANG: 'C.UTF-8', ...QUIET, WINEPREFIX: winePrefix() }
    release = await reserve(env.WINEPREFIX)
    env.WINEPATH = windowsPath(nodeFolder)
    const cli = windowsPath(join(project, 'node_modules/dsh-expect/dist/cli.cjs'))
    Object.assign(windows, { cli, project, node: windowsPath(join(nodeFolder, 'node.exe')) })
    execFileSync('wineserver', ['--persistent'], { env, stdio: 'ignore' })
  })

  afterAll(async () => {
    // This is the server of the prefix above, and of no other.
    if (release) await execute('sh', ['-c', 'wineserver -k; wineserver -w'], { env }).finally(release)
    rmSync(top, { recursive: true, force: true })
  })

  /** Runs Windows Node in `cwd` until it exits. Its output goes through files, since it cannot write to a Unix pipe. */
  async function run(args, cwd, more = {}) {
    const files = ['stdout.log', 'stderr.log'].map((name) => join(cwd, name))
    const fds = files.map((file) => openSync(file, 'w'))
    const child = spawn('wine', [windows.node, ...args], {
      cwd,
      timeout: 300_000,
      env: { ...env, ...more },
      stdio: ['ignore', ...fds],
    })
    onTestFinished(() => child.kill('SIGKILL'))
    for (const fd of fds) closeSync(fd)
    const [code] = await once(child, 'exit')
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'))
    return { code, stdout, stderr }
  }

  return windows
}

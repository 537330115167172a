import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { withCertificates } from '../../support/certificates.js'
import { execute, packedTarball } from '../../support/installed.js'
import { oncePerRun } from '../../support/run-folder.js'
import { installHarness, installPnpm } from './harness.js'
import { startScriptedModel } from './scripted-model.js'

async function addTarball(profile, options) {
  await execute('dsh', ['plugin', '--profile', profile, 'add', await packedTarball()], options)
}

/** Gives a test file a real harness whose `profile` has the plugin, added with the command that users run. */
export function useDsh(profile = 'headless', { pnpm = 11, add = addTarball } = {}) {
  let folder
  let launcher
  let baseEnv
  let installed

  beforeAll(async () => {
    const { dsh, PATH: nodePath } = installHarness()
    const PATH = [installPnpm(pnpm, nodePath), dirname(dsh), nodePath].join(delimiter)
    folder = mkdtempSync(join(tmpdir(), 'dsh-expect-host-'))
    launcher = dsh
    // Compiling its modules is much of what each start of the harness costs.
    const NODE_COMPILE_CACHE = await oncePerRun('compile-cache', async (cache) => cache)
    const envIn = (home) => ({
      ...process.env,
      PATH,
      DSH_HOME: home,
      DSH_TELEMETRY_MODE: 'DISABLED',
      NODE_COMPILE_CACHE,
    })
    const original = await oncePerRun(`profile-${profile}-${pnpm}-${add.name}`, async (cwd) => {
      await add(profile, { cwd, env: withCertificates(envIn(join(cwd, 'dsh-home'))) })
      return join(cwd, 'dsh-home')
    })
    await execute('cp', ['-a', original, folder])
    baseEnv = envIn(join(folder, 'dsh-home'))
    installed = readdirSync(baseEnv.DSH_HOME)
  })
  afterAll(() => folder && rmSync(folder, { recursive: true, force: true }))

  /** Starts the harness, with a scripted model, until the test ends. `patch` holds rows laid over the profile. */
  async function start({ cwd, env, args = [], patch, title }) {
    const own = mkdtempSync(join(folder, 'run-'))
    const home = join(own, 'home')
    mkdirSync(home)
    const overlay = join(own, 'patch.yml')
    writeFileSync(overlay, JSON.stringify(patch ?? []))

    const model = await startScriptedModel({ title })
    const child = spawn(launcher, ['--profile', profile, '--patch', overlay, ...args], {
      cwd,
      env: { ...baseEnv, HOME: home, ...model.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    let log = ''
    const keep = (chunk) => {
      log += chunk
    }
    child.stdout.on('data', keep)
    child.stderr.on('data', keep)
    const exited = once(child, 'close').then(([code, signal]) => {
      model.stop(new Error(`dsh ended with ${signal ?? code}:\n${log}`))
      return code
    })
    onTestFinished(async () => {
      child.kill()
      await exited
    })
    return { model, exited, log: () => log }
  }

  /** Runs one headless task. `script(call, model)` plays the model, and the task ends when it returns. */
  async function chat(options, script) {
    const { model, exited, log } = await start({ ...options, args: ['Do the task.'] })
    await script(model.call, model)
    // A notice can wake the agent for further turns. This ends when the harness does.
    const endTurns = () => model.say('Done.').then(endTurns, () => {})
    await endTurns()
    if ((await exited) !== 0) throw new Error(`dsh failed:\n${log()}`)
    return { requests: model.requests, log: log() }
  }

  /** Removes what earlier starts have stored, such as chats and workspaces. Returns the harness's folder. */
  function reset() {
    const { DSH_HOME } = baseEnv
    for (const name of readdirSync(DSH_HOME)) {
      if (!installed.includes(name)) rmSync(join(DSH_HOME, name), { recursive: true })
    }
    return DSH_HOME
  }

  return { start, chat, reset }
}

import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { ROOT } from './cache.js'
import { withCertificates } from './certificates.js'
import { oncePerRun } from './run-folder.js'

/** `execFile` as a promise. A failure's message holds the command and its standard error. */
export const execute = promisify(execFile)

/** Copies what a commit of the working tree would hold into `folder/source`. */
async function copySource(folder) {
  const source = join(folder, 'source')
  const { stdout } = await execute('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  })
  const files = stdout.split('\0').filter((file) => file && existsSync(join(ROOT, file)))
  for (const file of files) cpSync(join(ROOT, file), join(source, file))
  return source
}

export const STALE_CHUNK = 'dist/chunk-STALE.js'

/** The same as a developer has it: with its libraries, and a file of an earlier build. */
export async function copyCheckout(folder) {
  const source = await copySource(folder)
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'))
  mkdirSync(join(source, 'dist'))
  writeFileSync(join(source, STALE_CHUNK), '')
  return source
}

/** What `npm pack` makes. It packs a copy, since packing clears out a dist/ that other tests use. */
export function packedTarball() {
  return oncePerRun('tarball', async (folder) => {
    const cwd = await copyCheckout(folder)
    const { stdout } = await execute('npm', ['pack', '--pack-destination', folder], { cwd })
    return join(folder, stdout.trim().split('\n').at(-1))
  })
}

/** The URL of a repository that has the working tree as its one commit. */
export function gitUrl() {
  return oncePerRun('repository', async (folder) => {
    const cwd = await copySource(folder)
    const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null' }
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
    for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Add the source']]) {
      await execute('git', args, { cwd, env })
    }
    return `git+${pathToFileURL(cwd)}`
  })
}

/** Installs `spec` into a new project in the empty folder `project`, as a user would. */
export async function installPackage(project, spec, flags = []) {
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }\n')
  const args = ['install', '--prefer-offline', '--no-audit', '--no-fund', ...flags, spec]
  await execute('npm', args, { cwd: project, env: withCertificates() })
  const modules = join(project, 'node_modules')
  return { project, root: join(modules, 'dsh-expect'), cli: join(modules, '.bin', 'dsh-expect') }
}

/** A project that has the tarball installed. Test files share it. */
export const installedTarball = () =>
  oncePerRun('installation', async (project) => installPackage(project, await packedTarball()))

import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from './cache.js'

/** `execFile` as a promise. A failure's message holds the command and its standard error. */
export const execute = promisify(execFile)

/** Copies what a commit of the working tree would hold into `folder/source`. */
export async function copySource(folder) {
  const source = join(folder, 'source')
  const { stdout } = await execute('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  })
  const files = stdout.split('\0').filter((file) => file && existsSync(join(ROOT, file)))
  for (const file of files) cpSync(join(ROOT, file), join(source, file))
  return source
}

/** Runs `npm pack` and returns the tarball. It packs a copy, since packing clears out a dist/ that other tests use. */
export async function packTarball(folder) {
  const source = await copySource(folder)
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'))
  const { stdout } = await execute('npm', ['pack', '--pack-destination', folder], { cwd: source })
  return join(folder, stdout.trim().split('\n').at(-1))
}

/** Installs `spec`, by default the packed tarball, into a new project under `folder`, as a user would. */
export async function installPackage(folder, spec) {
  const project = join(folder, 'project')
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }\n')
  const flags = ['--prefer-offline', '--no-audit', '--no-fund']
  await execute('npm', ['install', ...flags, spec ?? (await packTarball(folder))], { cwd: project })
  const modules = join(project, 'node_modules')
  return { project, root: join(modules, 'dsh-expect'), cli: join(modules, '.bin', 'dsh-expect') }
}

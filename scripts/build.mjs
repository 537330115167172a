// Builds dist/. With --package it also writes the library's declarations and removes files of earlier builds.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { build } from 'esbuild'
import { bundling } from './build/bundling.mjs'
import { listLicences } from './build/licences.mjs'
import { buildPage } from './build/page.mjs'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const { values: flags } = parseArgs({ options: { package: { type: 'boolean' } } })

const entryPoints = { index: 'src/index.ts', plugin: 'src/dsh/plugin.ts' }

const options = { ...bundling, outdir: 'dist', metafile: true, write: false }
const modules = await build({ ...options, entryPoints, splitting: true })

// The command is one CommonJS script, which Node starts sooner than a tree of modules.
const script = { ...options, format: 'cjs', outExtension: { '.js': '.cjs' } }
const scriptFor = (name, external) =>
  build({
    ...script,
    entryPoints: ['src/cli/main.ts'],
    entryNames: `${name}-[hash]`,
    external: [...script.external, ...external],
    minifyWhitespace: true,
    lineLimit: 500,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
  })
// `run` is the one that scripts call in loops, so it has a smaller script without the other commands.
const otherCommands = readdirSync('src/cli/commands')
  .filter((file) => file !== 'run.ts')
  .map((file) => `./commands/${basename(file, '.ts')}.js`)
const [command, run] = await Promise.all([scriptFor('command', []), scriptFor('run', otherCommands)])
const fileOf = ({ outputFiles }) => JSON.stringify(`./${basename(outputFiles[0].path)}`)
const launcher = await build({
  ...script,
  entryPoints: { cli: 'src/cli/launch.ts' },
  define: { COMMAND: fileOf(command), RUN: fileOf(run) },
  external: ['./command-*', './run-*'],
})

const builds = [modules, command, run, launcher, await buildPage()]
const files = new Map(builds.flatMap(({ outputFiles }) => outputFiles.map(({ path, text }) => [path, text])))
const dist = join(process.cwd(), 'dist')
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))
files.set(join(dist, 'THIRD-PARTY-LICENSES.txt'), listLicences(inputs))

if (flags.package) {
  const { declareLibrary } = await import('./build/declarations.mjs')
  for (const [path, text] of declareLibrary('src/index.ts', join(dist, 'types'))) files.set(path, text)
}

// A program may start from dist/ during a build: it must find whole files, and no entry before its chunks.
const entries = ['index.js', 'plugin.js', 'cli.cjs'].map((name) => join(dist, name))
for (const [path, text] of [...files].sort(([a], [b]) => entries.includes(a) - entries.includes(b))) {
  const draft = `${path}.${process.pid}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  renameSync(draft, path)
}

if (flags.package) {
  for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    if (entry.isFile() && !files.has(path)) rmSync(path)
  }
}

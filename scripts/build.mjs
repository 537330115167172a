// Builds dist/. With --package it adds declarations, native packages and skills/, and removes files of earlier builds.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { build } from 'esbuild'
import { bundling, onlyWhatIsUsed } from './build/bundling.mjs'
import { toAscii, writeCodeCaches } from './build/code-cache.mjs'
import { declareLibrary } from './build/declarations.mjs'
import { listLicences } from './build/licences.mjs'
import { nativePackageFiles } from './build/native-packages.mjs'
import { buildPage } from './build/page.mjs'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const { values: flags } = parseArgs({ options: { package: { type: 'boolean' } } })

const entryPoints = { index: 'src/index.ts', plugin: 'src/dsh/plugin.ts' }

const options = { ...bundling, outdir: 'dist', metafile: true, write: false }
const modules = await build({ ...options, entryPoints, splitting: true })

// The command is one CommonJS script, which Node starts sooner than a tree of modules.
const script = { ...options, format: 'cjs', outExtension: { '.js': '.cjs' } }
const scriptFor = (name, external, plugins = []) =>
  build({
    ...script,
    entryPoints: ['src/cli/main.ts'],
    entryNames: `${name}-[hash]`,
    external: [...script.external, ...external],
    plugins: [...script.plugins, ...plugins],
    minifyWhitespace: true,
    lineLimit: 500,
    supported: { 'dynamic-import': false, 'template-literal': false },
    define: { 'import.meta.url': '__filename' },
  })
// People call these commands in loops, so each group has a smaller script without the others.
const groups = [['run'], ['send', 'read', 'resume'], ['exec', 'sessions', 'close']]
const commandsBut = (kept) =>
  readdirSync('src/cli/commands')
    .map((file) => basename(file, '.ts'))
    .filter((name) => !kept.includes(name))
    .map((name) => `./commands/${name}.js`)
const [command, ...smaller] = await Promise.all([
  scriptFor('command', []),
  ...groups.map((group) => scriptFor(group[0], commandsBut(group), group[0] === 'run' ? [] : [onlyWhatIsUsed])),
])
const fileOf = ({ outputFiles }) => basename(outputFiles[0].path)
const smallerFiles = groups.flatMap((group, index) => group.map((name) => [name, fileOf(smaller[index])]))
const launcher = await build({
  ...script,
  entryPoints: { cli: 'src/cli/launch.ts' },
  define: { COMMAND: JSON.stringify(fileOf(command)), SMALLER: JSON.stringify(smallerFiles) },
})

const builds = [modules, command, ...smaller, launcher, await buildPage()]
const files = new Map(builds.flatMap(({ outputFiles }) => outputFiles.map(({ path, text }) => [path, text])))
for (const { outputFiles } of [command, ...smaller]) files.set(outputFiles[0].path, toAscii(outputFiles[0].text))
const dist = join(process.cwd(), 'dist')
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))
files.set(join(dist, 'THIRD-PARTY-LICENSES.txt'), listLicences(inputs))

if (flags.package) {
  for (const [path, text] of declareLibrary(join(dist, 'types'))) files.set(path, text)
  for (const [path, content] of nativePackageFiles(dist)) files.set(path, content)
}

// On macOS, node-pty starts each program through its spawn-helper.
const isProgram = (path, content) => basename(path) === 'spawn-helper' || String(content.slice(0, 2)) === '#!'

// A program may start from dist/ during a build: it must find whole files, and no entry before its chunks.
const entries = ['index.js', 'plugin.js', 'cli.cjs'].map((name) => join(dist, name))
for (const [path, content] of [...files].sort(([a], [b]) => entries.includes(a) - entries.includes(b))) {
  const draft = `${path}.${process.pid}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(draft, content, { mode: isProgram(path, content) ? 0o755 : 0o644 })
  renameSync(draft, path)
}

if (flags.package) {
  for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    if (entry.isFile() && !files.has(path)) rmSync(path)
  }
  const skill = 'skills/interactive-terminals/SKILL.md'
  mkdirSync(dirname(skill), { recursive: true })
  writeFileSync(skill, execFileSync(process.execPath, [join(dist, 'cli.cjs'), 'skill']))
}

await writeCodeCaches([command, smaller[0]].map((each) => join(dist, fileOf(each))))

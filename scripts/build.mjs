// Builds dist/. With --package it also writes the library's declarations and removes files of earlier builds.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { build } from 'esbuild'
import { bundling } from './build/bundling.mjs'
import { listLicences } from './build/licences.mjs'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const { values: flags } = parseArgs({ options: { package: { type: 'boolean' } } })

const entryPoints = { cli: 'src/cli/main.ts', index: 'src/index.ts', plugin: 'src/dsh/plugin.ts' }

// One chunk loads far sooner than the hundreds of modules behind it, and a command loads only the chunks that it uses.
const { outputFiles, metafile } = await build({
  ...bundling,
  entryPoints,
  outdir: 'dist',
  splitting: true,
  metafile: true,
  write: false,
})

const files = new Map(outputFiles.map(({ path, text }) => [path, text]))
const dist = join(process.cwd(), 'dist')
files.set(join(dist, 'THIRD-PARTY-LICENSES.txt'), listLicences(Object.keys(metafile.inputs)))

if (flags.package) {
  const { declareLibrary } = await import('./build/declarations.mjs')
  for (const [path, text] of declareLibrary('src/index.ts', join(dist, 'types'))) files.set(path, text)
}

// A program may start from dist/ during a build: it must find whole files, and no entry before its chunks.
const entries = Object.keys(entryPoints).map((name) => join(dist, `${name}.js`))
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

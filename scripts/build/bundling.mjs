import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { NATIVE_PACKAGES } from './native-packages.mjs'
import { precompiledValidator } from './validator.mjs'

const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))

/** How esbuild turns the source into what ships. Paths are relative to the repository's root. */
export const bundling = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // A library is installed with the package or bundled into it, never both.
  external: [...Object.keys(manifest.dependencies), ...Object.keys(NATIVE_PACKAGES), '@deepseek-ai/*'],
  // yaml's build for Node is CommonJS, from which unused code cannot be dropped.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  plugins: [precompiledValidator],
  legalComments: 'none',
}

/** Leaves out each source file from which nothing is used. None of ours does anything just by being loaded. */
export const onlyWhatIsUsed = {
  name: 'only-what-is-used',
  setup(build) {
    build.onResolve({ filter: /^\.\.?\/.*\.js$/ }, ({ path, kind, importer, resolveDir }) => {
      if (kind !== 'import-statement' || !importer.endsWith('.ts')) return undefined
      return { path: join(resolveDir, path.replace(/js$/, 'ts')), sideEffects: false }
    })
  },
}

import { readdirSync, readFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'

/**
 * node-pty and koffi have install scripts, and pnpm 11 and later fail an install whose dependencies do. Both work
 * without them, so the package carries these files of theirs. koffi's addons are our optional dependencies.
 */
export const NATIVE_PACKAGES = {
  koffi: /^(index|src\/koffi\/index|src\/koffi\/src\/\w+)\.cjs$/,
  // Its source and node-addon-api are for building it on a system that has no prebuilt addon.
  'node-pty': /^(lib|prebuilds|src)\/.*(?<!\.pdb)$|^binding\.gyp$/,
  'node-addon-api': /^[^/]+\.(h|c|js|gyp|gypi)$/,
}

const ALWAYS = /^(package\.json|LICENSE.*)$/

/** The files to ship, as `[path, content]`. Code in `outDir` finds them as it finds any package. */
export function nativePackageFiles(outDir) {
  return Object.entries(NATIVE_PACKAGES).flatMap(([name, wanted]) => {
    const root = join('node_modules', name)
    return readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => [wanted, ALWAYS].some((each) => each.test(relative(root, path).replaceAll('\\', '/'))))
      .map((path) => [join(outDir, path), contentOf(path)])
  })
}

/** npm runs nothing in a folder whose `devEngines` ask for another Node, not even the build of the addon. */
function contentOf(path) {
  if (basename(path) !== 'package.json') return readFileSync(path)
  const { devEngines, devDependencies, scripts, ...manifest } = JSON.parse(readFileSync(path, 'utf8'))
  return `${JSON.stringify(manifest, null, 2)}\n`
}

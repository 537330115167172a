// Compiling a script of the command takes longer than a short run, so the build stores V8's compiled form beside it.
// Nothing is written at run time, and only those who could change the script can change its cache.
import { readFileSync } from 'node:fs'
import { Script } from 'node:vm'

/** A script's name has a hash of its content, which V8 does not compare. */
export const cacheFileOf = (file: string): string => `${file}.${process.versions.v8}-${process.arch}.cache`

/** Loads a bundled script as `require` would. V8 ignores `cachedData` that does not suit it. */
export function loadScript(
  file: string,
  require: NodeJS.Require,
  cachedData?: Buffer,
): { exports: typeof import('./main.js'); script: Script } {
  const source = `(function (module, require, __filename) {${readFileSync(file, 'latin1')}\n})`
  const script = new Script(source, { filename: file, ...(cachedData && { cachedData }) })
  const module = { exports: {} as typeof import('./main.js') }
  script.runInThisContext()(module, require, file)
  return { exports: module.exports, script }
}

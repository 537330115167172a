// Compiling a script of the command takes longer than a short run, so the build stores V8's compiled form beside it.
// Nothing is written at run time, and only those who could change the script can change its cache.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { Script } from 'node:vm'

const CHECKSUM_BYTES = 4

/**
 * V8 compares neither the script's content nor how Node was built. The script's name has a hash of the first, and the
 * size of Node's program tells two builds of one version apart.
 */
export function cacheFileOf(file: string): string {
  const size = statSync(process.execPath, { throwIfNoEntry: false })?.size
  return `${file}.${process.version}-${size}.cache`
}

/** V8 does not check a cache for damage, and would crash on it. So the file starts with a checksum. */
export function withChecksum(cachedData: Buffer): Buffer {
  return Buffer.concat([checksumOf(cachedData), cachedData])
}

/** Undefined where a script has no cache for this Node, or a damaged one. */
export function readCache(file: string): Buffer | undefined {
  const cacheFile = cacheFileOf(file)
  if (!existsSync(cacheFile)) return undefined
  const content = readFileSync(cacheFile)
  const cachedData = content.subarray(CHECKSUM_BYTES)
  return checksumOf(cachedData).equals(content.subarray(0, CHECKSUM_BYTES)) ? cachedData : undefined
}

function checksumOf(bytes: Buffer): Buffer {
  const { crc32 } = process.getBuiltinModule('node:zlib')
  return Buffer.from(Uint32Array.of(crc32(bytes)).buffer)
}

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

import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { build } from 'esbuild'

const SAMPLE = fileURLToPath(new URL('sample.yaml', import.meta.url))

// V8 compiles a function at its first call, so the cache is taken after a run. Compiling all would double its size.
const MAKE_CACHE = `
  import { renameSync, writeFileSync } from 'node:fs'
  import { createRequire } from 'node:module'
  import { cacheFileOf, loadScript, withChecksum } from './src/cli/code-cache.ts'

  const file = process.argv[1]
  const { exports, script } = loadScript(file, createRequire(file))
  process.on('exit', () => {
    const draft = cacheFileOf(file) + '.' + process.pid + '.tmp'
    writeFileSync(draft, withChecksum(script.createCachedData()))
    renameSync(draft, cacheFileOf(file))
  })
  exports.main()
`

/** Writes the code cache of each script that has the command `run`. */
export async function writeCodeCaches(scripts) {
  const stdin = { contents: MAKE_CACHE, resolveDir: '.' }
  const [maker] = (await build({ stdin, bundle: true, platform: 'node', write: false })).outputFiles
  // V8 refuses a cache that was made under other flags.
  const options = { env: { ...process.env, NODE_OPTIONS: '' }, timeout: 60_000 }
  const argsFor = (file) => [
    '-e',
    `(() => {${maker.text}})()`,
    file,
    'run',
    SAMPLE,
    `node=${process.execPath}`,
    '--quiet',
  ]
  const write = (file) =>
    promisify(execFile)(process.execPath, argsFor(file), options).catch(({ stderr }) =>
      console.warn(`The sample run failed, so the command may start more slowly.\n${stderr}`),
    )
  await Promise.all(scripts.map(write))
}

/**
 * Node reads a script several times faster if it is all ASCII. esbuild escapes every other character except in regular
 * expressions, as long as it is not asked for template literals.
 */
export function toAscii(script) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return script.replace(/\\[\0-\x7f]|\\?([^\0-\x7f])/g, (whole, character) => (character ? escaped(character) : whole))
}

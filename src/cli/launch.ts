#!/usr/bin/env node
// Compiling the command takes longer than a short run. So V8's compiled form is kept beside it, as Python keeps a .pyc.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'

/** Set by the build. The name has a hash of the content, which V8 does not compare. */
declare const BUNDLE: string

const file = join(__dirname, BUNDLE)
const cacheFile = `${file}.${process.versions.v8}.cache`

/** There is no cache at first, and none ever in a read-only installation. */
function optional<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

const cachedData = optional(() => readFileSync(cacheFile))
const script = new Script(`(function (require, __filename) {${readFileSync(file, 'utf8')}\n})`, {
  filename: file,
  ...(cachedData && { cachedData }),
})

function keepCompiled(): void {
  const draft = `${cacheFile}.${process.pid}`
  try {
    writeFileSync(draft, script.createCachedData())
    renameSync(draft, cacheFile)
  } finally {
    rmSync(draft, { force: true })
  }
}

// Only functions that have run are compiled, so the cache is made after a recipe has.
if ((!cachedData || script.cachedDataRejected) && process.argv[2] === 'run') {
  process.on('exit', (code) => code === 0 && optional(keepCompiled))
}

script.runInThisContext()(require, file)

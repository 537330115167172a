#!/usr/bin/env node
// A file of its own, because a compile cache covers only what is loaded after it is turned on.
import { join } from 'node:path'
import { loadScript, readCache } from './code-cache.js'
import { isNamedRun } from './named-run.js'

/** The bundled scripts, named by the build: one with every command, and smaller ones for some. */
declare const COMMAND: string
declare const SMALLER: [command: string, script: string][]

const args = process.argv.slice(2)
const script = (!isNamedRun(args) && new Map(SMALLER).get(args[0] ?? '')) || COMMAND
const file = join(__dirname, script)
const cachedData = readCache(file)

const { main } = cachedData ? loadScript(file, require, cachedData).exports : withNodesCache()
main()

/** For another Node than the one that made the build. */
function withNodesCache(): typeof import('./main.js') {
  // The script of `send` takes less time to compile than the cache takes to start.
  const cache: { enableCompileCache?(): { directory?: string } | undefined } = script.startsWith('send-')
    ? {}
    : require('node:module')

  // Node has the cache from 22.1 on. It names a directory only if it could make one.
  const cached = cache.enableCompileCache?.()?.directory
  const v8: typeof import('node:v8') | undefined = cached ? require('node:v8') : undefined

  // The cache keeps only what is compiled as a file loads, and V8 would leave each function until its first call.
  v8?.setFlagsFromString('--no-lazy')
  const loaded = require(file)
  v8?.setFlagsFromString('--lazy')
  return loaded
}

#!/usr/bin/env node
// A file of its own, because Node's compile cache covers only what is loaded after it is turned on.
const cache: { enableCompileCache?(): { directory?: string } } = require('node:module')

/** The bundled scripts, named by the build: one with every command, and a smaller one with only `run`. */
declare const COMMAND: string
declare const RUN: string

// Node has the cache from 22.1 on. It names a directory only if it could make one.
const cached = cache.enableCompileCache?.().directory
const v8: typeof import('node:v8') | undefined = cached ? require('node:v8') : undefined

// The cache keeps only what is compiled as a file loads, and V8 would leave each function until its first call.
v8?.setFlagsFromString('--no-lazy')
const { main }: typeof import('./main.js') = require(process.argv[2] === 'run' ? RUN : COMMAND)
v8?.setFlagsFromString('--lazy')
main()

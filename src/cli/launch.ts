#!/usr/bin/env node
// A file of its own, because Node's compile cache covers only what is loaded after it is turned on.
import CLIENT_COMMANDS from './client/commands.json' with { type: 'json' }
import { isNamedRun } from './named-run.js'

const cache: { enableCompileCache?(): { directory?: string } } = require('node:module')

/** The bundled scripts, named by the build: one with every command, and smaller ones for `run` and for a holder's clients. */
declare const COMMAND: string
declare const RUN: string
declare const CLIENT: string

const args = process.argv.slice(2)
const isClient = CLIENT_COMMANDS.includes(args[0] ?? '')
const isPlainRun = args[0] === 'run' && !isNamedRun(args)

// Node has the cache from 22.1 on. It names a directory only if it could make one.
const cached = cache.enableCompileCache?.().directory
const v8: typeof import('node:v8') | undefined = cached ? require('node:v8') : undefined

// The cache keeps only what is compiled as a file loads, and V8 would leave each function until its first call.
v8?.setFlagsFromString('--no-lazy')
const { main }: typeof import('./main.js') = require(isClient ? CLIENT : isPlainRun ? RUN : COMMAND)
v8?.setFlagsFromString('--lazy')
main()

#!/usr/bin/env node
// A file of its own, because Node's compile cache covers only what is loaded after it is turned on.
import module from 'node:module'

/** The file of the bundled command, set by the build. */
declare const COMMAND: string

// Node has it from 22.1 on.
;(module as { enableCompileCache?(): void }).enableCompileCache?.()
require(COMMAND)

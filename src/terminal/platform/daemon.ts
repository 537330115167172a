import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process'
import { closeSync, existsSync, openSync, readdirSync } from 'node:fs'
import { attempt } from './attempt.js'
import { WINDOWS } from './system.js'

const SHELL = '/bin/sh'

/** Node keeps the descriptors below this from its children. Those above it may be inherited. */
const FIRST_INHERITED_FD = 16

/**
 * Starts a Node script that outlives this process, and shares nothing with it but an IPC channel. A shell stands between
 * them for a moment, so that whoever ends this process with its children does not find the script among them.
 */
export function startDaemon(args: readonly string[], env: NodeJS.ProcessEnv): ChildProcess {
  const stdio: StdioOptions = ['ignore', 'ignore', 'ignore', 'ipc']
  const options = { env, stdio, detached: true, windowsHide: true }
  if (WINDOWS || !existsSync(SHELL)) return spawn(process.execPath, args, options)

  // A pipe or a lock of our caller's would stay open for as long as the script lives, so each is covered up.
  const nothing = openSync('/dev/null', 'r')
  const inherited = (attempt(() => readdirSync('/dev/fd')) ?? []).map(Number).filter((fd) => fd >= FIRST_INHERITED_FD)
  while (stdio.length <= Math.max(...inherited)) stdio.push(inherited.includes(stdio.length) ? nothing : 'ignore')
  try {
    return spawn(SHELL, ['-c', '"$@" &', 'sh', process.execPath, ...args], options)
  } finally {
    closeSync(nothing)
  }
}

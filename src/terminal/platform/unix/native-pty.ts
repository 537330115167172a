import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, resolve } from 'node:path'
import { messageOf, NoPtyError, NoPtySupportError } from '../../errors.js'
import { nameOfSignal } from '../../signals.js'
import type { Exit } from '../../transport.js'
import type { Size } from '../../types.js'
import type { Command } from '../command.js'
import { runsOnMusl } from '../linux/proc.js'

// node-pty's Unix class loses the end of the output, and writes to descriptors that it has closed. So only its addon
// is used, through this file, which is why the package's version is pinned exactly.
interface Addon {
  fork(
    file: string,
    args: readonly string[],
    env: string[],
    cwd: string,
    cols: number,
    rows: number,
    uid: number,
    gid: number,
    utf8: boolean,
    helperPath: string,
    onExit: (code: number, signal: number) => void,
  ): { fd: number; pid: number; pty: string }
  open(cols: number, rows: number): { master: number; slave: number }
  resize(fd: number, cols: number, rows: number, width: number, height: number): void
}

export interface Pty {
  pid: number
  /** Non-blocking, and inherited by any `child_process` child. */
  master: number
  slavePath: string
  resize(rows: number, cols: number): void
}

const SAME_USER = [-1, -1] as const

let loaded: { addon: Addon; helperPath: string } | undefined

function load(): { addon: Addon; helperPath: string } {
  const require = createRequire(import.meta.url)
  const loader = require.resolve('node-pty/lib/utils.js')
  const folder = resolve(dirname(loader), '..')
  const has = (path: string) => existsSync(resolve(folder, path))
  // On musl the addon that comes with node-pty loads, and then crashes the process at the first spawn.
  const system = `${process.platform}-${process.arch}${runsOnMusl() ? '-musl' : ''}`
  if (!has('build/Release/pty.node') && !has(`prebuilds/${system}`)) {
    throw new NoPtySupportError(
      `node-pty does not come built for ${system}. To get terminals, install python3, make and g++, ` +
        `then run \`npx node-gyp rebuild\` in ${folder}`,
    )
  }
  const { dir, module } = require(loader).loadNativeModule('pty') as { dir: string; module: Addon }
  return { addon: module, helperPath: resolve(dirname(loader), dir, 'spawn-helper') }
}

/** A terminal with no program. Both of its sides are non-blocking. */
export function openPty(): { master: number; slave: number } {
  loaded ??= load()
  return loaded.addon.open(80, 24)
}

export function forkPty({ name, args, env, cwd }: Command, { cols, rows }: Size, onExit: (exit: Exit) => void): Pty {
  const pairs = Object.entries(env).map(([key, value]) => `${key}=${value}`)
  const exited = (code: number, signal: number): void => onExit(signal ? { signal: nameOfSignal(signal) } : { code })
  try {
    loaded ??= load()
    const { addon, helperPath } = loaded
    const { fd, pid, pty } = addon.fork(name, args, pairs, cwd, cols, rows, ...SAME_USER, true, helperPath, exited)
    return { pid, master: fd, slavePath: pty, resize: (height, width) => addon.resize(fd, width, height, 0, 0) }
  } catch (error) {
    if (error instanceof NoPtySupportError) throw error
    throw new NoPtyError(`cannot open a pseudo-terminal: ${messageOf(error)}`)
  }
}

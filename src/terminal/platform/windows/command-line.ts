import { createRequire } from 'node:module'
import { messageOf, SpawnError } from '../../errors.js'
import type { Command } from '../command.js'

interface Parsed {
  command: string
  args: string[]
  options: { windowsVerbatimArguments?: boolean }
}

/**
 * The file to start and its arguments, each quoted. A `.cmd` or `.bat` file runs in cmd.exe, which would take a part of
 * an argument for a command, so cross-spawn quotes for it. Its `spawn` has no terminal, hence `_parse`.
 */
export function commandLineOf({ name, path, args, cwd, env }: Command): { file: string; words: string[] } {
  try {
    const parsed: Parsed = createRequire(import.meta.url)('cross-spawn')._parse(path, args, { cwd, env })
    return {
      file: parsed.command,
      words: parsed.options.windowsVerbatimArguments ? parsed.args : parsed.args.map(quote),
    }
  } catch (error) {
    throw new SpawnError(`cannot start ${name}: ${messageOf(error)}`)
  }
}

// As the C runtime reads a command line. node-pty's own quoting splits an argument that begins and ends with a quote.
function quote(word: string): string {
  if (/^[^\s"]+$/.test(word)) return word
  // Backslashes are special only before a quote, which includes the closing one.
  return `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"`
}

import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { commandLineFor, quotedPath } from '../platform/index.js'
import type { Launch } from '../types.js'

type Environment = Launch['env']

const OUTRANKING = /^(?:VISUAL|EDITOR|GIT_EDITOR|GIT_SEQUENCE_EDITOR)$/

const standInFile = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('dsh-expect/package.json')), 'bin', 'editor.cjs')

/** Makes the stand-in the editor, in place of those that were inherited. A command's own choice still wins. */
export function withStandIn(env: Environment): Environment {
  const kept = Object.entries(env).filter(([name]) => !OUTRANKING.test(name.toUpperCase()))
  // Inside another of our terminals, the inherited editor is a stand-in too.
  const byHand = env.DSH_EXPECT_EDITOR_NODE ? env.DSH_EXPECT_EDITOR_BY_HAND : env.VISUAL || env.EDITOR
  return {
    ...Object.fromEntries(kept),
    EDITOR: commandLineFor(standInFile()),
    DSH_EXPECT_EDITOR_NODE: process.execPath,
    ...(byHand && { DSH_EXPECT_EDITOR_BY_HAND: byHand }),
  }
}

/** A sandbox may have a /tmp of its own. A stand-in that is installed there goes in as a variable. */
export function withStandInForSandbox(env: Environment): Environment {
  const file = standInFile()
  if (!file.startsWith('/tmp/') || env.EDITOR !== commandLineFor(file)) return env
  const EDITOR = `${quotedPath(process.execPath)} -e 'eval(process.env.DSH_EXPECT_EDITOR_SOURCE)' --`
  return { ...env, EDITOR, DSH_EXPECT_EDITOR_SOURCE: readFileSync(file, 'utf8') }
}

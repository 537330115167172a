import { readFileSync } from 'node:fs'
import { packagePath } from '../own-folder.js'
import { commandLineFor, quotedPath, sameVariable } from '../platform/index.js'
import type { Launch } from '../types.js'

type Environment = Launch['env']

const standInFile = (): string => packagePath('bin', 'editor.cjs')

/** The stand-in takes the place of the editors that were inherited, and `undefined` removes those. */
export function standInVariables(env: Environment): Environment {
  return {
    ...{ VISUAL: undefined, GIT_EDITOR: undefined, GIT_SEQUENCE_EDITOR: undefined },
    EDITOR: commandLineFor(standInFile()),
    DSH_EXPECT_EDITOR_NODE: process.execPath,
    // Inside another of our terminals, the inherited editor is a stand-in too.
    DSH_EXPECT_EDITOR_BY_HAND: env.DSH_EXPECT_EDITOR_NODE ? env.DSH_EXPECT_EDITOR_BY_HAND : env.VISUAL || env.EDITOR,
  }
}

export function withStandIn(env: Environment): Environment {
  const ours = Object.entries(standInVariables(env))
  const kept = Object.entries(env).filter(([name]) => !ours.some(([each]) => sameVariable(each, name)))
  return Object.fromEntries([...kept, ...ours.filter(([, value]) => value)])
}

/** A sandbox may have a /tmp of its own. A stand-in that is installed there goes in as a variable. */
export function withStandInForSandbox(env: Environment): Environment {
  const file = standInFile()
  if (!file.startsWith('/tmp/') || env.EDITOR !== commandLineFor(file)) return env
  const EDITOR = `${quotedPath(process.execPath)} -e 'eval(process.env.DSH_EXPECT_EDITOR_SOURCE)' --`
  return { ...env, EDITOR, DSH_EXPECT_EDITOR_SOURCE: readFileSync(file, 'utf8') }
}

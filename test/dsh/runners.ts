import { mkdtempSync, rmSync } from 'node:fs'
import { launcherPath, probe } from '@deepseek-ai/node-addon-landlock-run'
import { onTestFinished } from 'vitest'
import { needs } from '../support/programs.js'

/** The host's Linux runners that this machine has. CI must have both. */
export const RUNNERS = [
  ...(needs('bwrap') ? ['bwrap'] : []),
  ...(process.env.CI || probe(launcherPath()) !== 'unusable' ? ['landlock'] : []),
]

/** A scratch folder that no sandbox mode but full access may write to, which rules out /tmp. */
export function outsideFolder() {
  const folder = mkdtempSync('/var/tmp/dsh-expect-')
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const TRAPPER =
  'trap "echo caught" INT QUIT TERM; echo ready; while :; do read x; [ "$x" = end ] && exit 7; done'

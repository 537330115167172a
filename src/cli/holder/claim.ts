import { randomBytes } from 'node:crypto'
import { parse } from 'node:path'
import { UsageError } from '../../terminal/errors.js'
import { ask, clearIfDead } from './connect.js'
import type { Birth } from './protocol.js'
import type { HolderRecord, Registry } from './registry.js'

/** Each try that fails has lost a race with another holder. */
const MOST_TRIES = 20

/** Registers a holder under the name that its caller chose, or else under a new one. */
export async function claimName(
  registry: Registry,
  { name, program }: Birth,
  unnamed: Omit<HolderRecord, 'name'>,
): Promise<HolderRecord> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const record = { ...unnamed, name: name ?? newName(program) }
    if (registry.claim(record)) return record
    const owner = name && registry.find(name)
    if (owner && !(await ask(registry, owner, { type: 'release' }))) await clearIfDead(registry, owner)
  }
  throw new UsageError(`The name ${name} cannot be had. Choose another.`)
}

/** It is random, so that a command meant for a terminal that has gone does not type into a later one. */
function newName(program: string): string {
  return `${/[a-z\d]{1,12}/i.exec(parse(program).name)?.[0] ?? 'term'}-${randomBytes(2).toString('hex')}`
}

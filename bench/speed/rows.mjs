import { log, scale } from './logs.mjs'
import { flood, hosts, idle } from './many.mjs'
import { echo, long, prompts, unforeseen } from './prompts.mjs'
import { exec, start } from './starts.mjs'

/** A row returns lines: the `work`, the `figures` by contender, its `targets`, and whether it is a `headline`. */
export const SPEED_ROWS = { prompts, long, echo, log, scale, start, exec, unforeseen, hosts, flood, idle }

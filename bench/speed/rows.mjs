import { hosts } from './hosts.mjs'
import { handlers, log } from './logs.mjs'
import { prompts, unforeseen } from './prompts.mjs'
import { send } from './send.mjs'
import { start } from './starts.mjs'

/** A row returns lines: the `work`, the `figures` by contender, any `targets`, and whether it is `charted`. */
export const SPEED_ROWS = { send, prompts, log, handlers, start, unforeseen, hosts }

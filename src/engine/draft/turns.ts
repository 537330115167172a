import { homedir, hostname } from 'node:os'
import { basename } from 'node:path'
import type { Act, Exchange, Origin, Sight } from './types.js'
import { chooseWait, type Wait } from './waits.js'

/** An exchange and the wait that goes before it. */
export interface Turn extends Exchange {
  wait: Wait | undefined
}

/** The words that belong to this user, machine and folder. */
export function localWords({ cwd }: Origin): string[] {
  return [cwd, basename(cwd), basename(homedir()), hostname()]
}

/** Chooses the waits, and joins what was typed without one to the input before it. */
export function planTurns(exchanges: readonly Exchange[], local: readonly string[]): Turn[] {
  const turns: Turn[] = []
  const known = [...local]
  let before: Sight | undefined
  for (const exchange of exchanges) {
    const wait = chooseWait(exchange, before, known)
    before = exchange.sight ?? before
    const last = turns.at(-1)
    const joined = last && !wait && last.help === exchange.help ? joinActs(last.act, exchange.act) : undefined
    if (last && joined) last.act = joined
    else turns.push({ ...exchange, wait })
    // A later prompt may quote an answer, which the next caller will change.
    if (exchange.act.kind === 'text' && exchange.act.enter) known.push(exchange.act.text)
  }
  return turns
}

function joinActs(first: Act, second: Act): Act | undefined {
  if (first.kind === 'keys' && second.kind === 'keys') return { kind: 'keys', keys: [...first.keys, ...second.keys] }
  if (first.kind !== 'text' || second.kind !== 'text' || !first.enter) return undefined
  return { ...second, text: `${first.text}\n${second.text}` }
}

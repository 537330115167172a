import { homedir, hostname } from 'node:os'
import { basename } from 'node:path'
import { type Cue, chooseCue } from './cues.js'
import { numberedRow, rowReached } from './positions.js'
import { withoutRefused } from './refusals.js'
import { tellTwinsApart } from './twins.js'
import type { Act, Exchange, Origin, Snapshot } from './types.js'

/** An exchange and the wait that goes before it. */
export interface Turn extends Exchange {
  wait: Cue | undefined
  /** What must be on the screen too, since the act chooses by position. */
  guard?: Cue | undefined
  /** The values of this one session that its question may quote. */
  known: readonly string[]
}

/** How far back a prompt is taken to quote an answer. Each one costs a search in every line. */
const QUOTED_ANSWERS = 32

/** The words that belong to this user, machine and folder. "root" is an ordinary word in too many questions. */
export function localWords({ cwd }: Origin): string[] {
  return [cwd, basename(cwd), basename(homedir()), hostname()].filter((word) => word !== 'root')
}

/** Chooses the waits, and joins what was typed without one to the input before it. */
export function planTurns(exchanges: readonly Exchange[], local: readonly string[]): Turn[] {
  const turns: Turn[] = []
  const answers: string[] = []
  let before: Snapshot | undefined
  for (const exchange of withoutRefused(exchanges).map(withSpaceAsKey)) {
    const last = turns.at(-1)
    const known = [...local, ...answers.slice(-QUOTED_ANSWERS)]
    const wait = rowReached(exchange, last, before) ?? chooseCue(exchange, before, known)
    before = exchange.snapshot ?? before
    const joined =
      last && !wait && !exchange.form && last.help === exchange.help ? joinActs(last.act, exchange.act) : undefined
    if (last && joined) last.act = joined
    else turns.push({ ...exchange, wait, known, guard: numberedRow(exchange) })
    // A later prompt may quote an answer, which the next caller will change.
    const { act } = exchange
    if (act.kind === 'text' && act.enter) answers.push(act.text)
    if (act.kind === 'select' && act.label && exchange.snapshot?.question?.options) answers.push(act.label)
  }
  return tellTwinsApart(turns).map((wait, index) => ({ ...(turns[index] as Turn), wait }))
}

/** A space by itself ticks a box or turns a page. */
function withSpaceAsKey(exchange: Exchange): Exchange {
  const { act } = exchange
  if (act.kind !== 'text' || act.enter || !/^ +$/.test(act.text)) return exchange
  return { ...exchange, act: { kind: 'keys', keys: Array.from(act.text, () => 'Space') } }
}

function joinActs(first: Act, second: Act): Act | undefined {
  if (first.kind === 'keys' && second.kind === 'keys') return { kind: 'keys', keys: [...first.keys, ...second.keys] }
  if (first.kind !== 'text' || second.kind !== 'text' || !first.enter) return undefined
  return { ...second, text: `${first.text}\n${second.text}` }
}

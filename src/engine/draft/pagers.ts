import { isDeepStrictEqual } from 'node:util'
import type { Regex } from '../../channel/match/regex.js'
import { sampleRegexOf } from '../recipe/captures.js'
import { loadRecipe } from '../recipe/load.js'
import type { Act, Exchange, Snapshot } from './types.js'

/** The bundled pack that knows the common pagers. */
export const PAGER_PACK = 'pager'

const OFFERS_A_PAGE = /\b(?:more|next page|continue|any key)\b/i
const PAGING_KEY = /^(?:Space|Enter|PageDown|Down|End)$/

export interface Paging {
  /** What is left when the turning of pages is taken out. */
  rest: Exchange[]
  usesPack: boolean
  /** One for each other prompt that came again and again, and always got the same key. */
  handlers: Exchange[]
}

/** The next run will have another number of pages, so a pager is answered by a handler. */
export function separatePaging(exchanges: readonly Exchange[]): Paging {
  const prompts = packPrompts()
  const known = exchanges.filter(({ snapshot }) => isPagerPrompt(snapshot, prompts))
  // Whoever searches in a pager is using it, and the pack would quit it under their hands.
  const paged = new Set(known.every(({ act }) => turnsPage(act)) ? known : [])
  const usesPack = paged.size > 0
  const handlers: Exchange[] = []
  for (const exchange of exchanges) {
    if (paged.has(exchange) || known.includes(exchange) || !turnsPage(exchange.act)) continue
    if (!OFFERS_A_PAGE.test(promptOf(exchange)) || exchange.snapshot?.screen?.full) continue
    const alike = exchanges.filter((other) => wordsOf(other) === wordsOf(exchange))
    if (alike.length < 2 || !alike.every(({ act }) => isDeepStrictEqual(act, exchange.act))) continue
    handlers.push(exchange)
    for (const each of alike) paged.add(each)
  }
  // Keys that came too fast for their own prompts belong to the pager before them.
  for (const [index, exchange] of exchanges.entries()) {
    const before = exchanges[index - 1]
    if (before && paged.has(before) && !promptOf(exchange) && turnsPage(exchange.act)) paged.add(exchange)
  }
  return { rest: exchanges.filter((exchange) => !paged.has(exchange)), usesPack, handlers }
}

export function isPagerPrompt(snapshot: Snapshot | undefined, prompts = packPrompts()): boolean {
  return prompts.some((prompt) => prompt.test(promptOf({ snapshot })))
}

function packPrompts(): Regex[] {
  return loadRecipe(PAGER_PACK).handlers.flatMap(({ expect }) =>
    expect?.kind === 'regex' ? sampleRegexOf(expect) : [],
  )
}

function promptOf({ snapshot }: Pick<Exchange, 'snapshot'>): string {
  return (snapshot?.screen?.full ? snapshot.screen.text.split('\n').at(-1) : snapshot?.prompt) ?? ''
}

function wordsOf(exchange: Exchange): string {
  return promptOf(exchange).replace(/\P{L}/gu, '')
}

function turnsPage(act: Act): boolean {
  if (act.kind === 'keys') return act.keys.every((key) => PAGING_KEY.test(key))
  return act.kind === 'text' && /^[ fqQcG]*$/.test(act.text)
}

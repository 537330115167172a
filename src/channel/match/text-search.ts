import { ASKED_AGAIN_MS } from '../../dialogue/timing.js'
import type { Verdict } from '../../dialogue/tracker/repeats.js'
import type { Readiness, Terminal } from '../../terminal/types.js'
import type { Position } from './position.js'
import { searchPrompt } from './prompt-search.js'
import { StreamSearch } from './stream-search.js'
import type { Match, Target, TextMatch, TextTarget } from './types.js'

/** The earliest text match, and what the program has to do before it counts. */
export interface Candidate {
  match: TextMatch
  verdict: Exclude<Verdict, 'old'>
}

/** Finds the earliest match of the stream and prompt targets that is not an answered question. */
export class TextSearch {
  readonly #terminal: Terminal
  readonly #position: Position
  readonly #targets: readonly Target[]
  /** The indexes of the stream targets. */
  readonly #indexes: number[] = []
  readonly #stream: StreamSearch
  readonly #hasPrompt: boolean
  /** Each target's last match that did not count at once. The program may not have finished drawing it. */
  readonly #repeats: (TextMatch | undefined)[] = []

  constructor(terminal: Terminal, position: Position, targets: readonly Target[]) {
    this.#terminal = terminal
    this.#position = position
    this.#targets = targets
    const finders = []
    let hasPrompt = false
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index] as Target
      hasPrompt ||= target.kind === 'prompt'
      if (target.kind !== 'stream') continue
      this.#indexes.push(index)
      finders.push(target.finder)
    }
    this.#hasPrompt = hasPrompt
    this.#stream = new StreamSearch(terminal.transcript, finders, position.consumed)
  }

  /** False where there is sure to be no match yet, as just after an answer. */
  get hasText(): boolean {
    return this.#hasPrompt || this.#position.consumed < this.#terminal.transcript.end
  }

  /** False while a search would mostly go over old text. */
  get due(): boolean {
    return this.#stream.due
  }

  /** `thorough` is for a program that has stopped writing. */
  next(thorough: boolean): Candidate | undefined {
    const { lines } = this.#position.tracker
    let best: Candidate | undefined
    const consider = (match: TextMatch, verdict: Verdict) => {
      if (verdict !== 'old' && (!best || isEarlier(match, best.match))) best = { match, verdict }
    }
    let judged: [TextMatch, Verdict] | undefined
    for (let hit = this.#stream.next(thorough); hit; hit = this.#stream.next()) {
      const index = this.#indexes[hit.index] as number
      const match = {
        target: this.#targets[index] as TextTarget,
        index,
        start: hit.start,
        end: hit.end,
        groups: hit.groups,
        cut: hit.cut,
      }
      const verdict = lines.judge(match)
      if (verdict === 'new') {
        consider(match, verdict)
        break
      }
      this.#repeats[hit.index] = match
      judged = [match, verdict]
      this.#stream.pass(hit)
    }
    this.#position.forgetBefore(this.#stream.needsFrom)
    for (const match of this.#repeats) {
      if (match) consider(this.#fromFirstPaint(match), match === judged?.[0] ? judged[1] : lines.judge(match))
    }
    if (!this.#hasPrompt) return best
    for (const match of searchPrompt(this.#terminal, this.#targets, this.#position.consumed)) {
      const verdict = lines.judge(match)
      consider(match, verdict === 'new' ? 'open' : verdict)
    }
    return best
  }

  /** A capture ends where its prompt was first drawn. */
  #fromFirstPaint(match: TextMatch): TextMatch {
    const { transcript, lines } = this.#terminal
    if (transcript.lastLineIsPlain || lines.rowAt(match.start) !== lines.view().row) return match
    const { prompt } = lines.view()
    const start = lines.promptStart(
      this.#position.consumed,
      prompt.slice(0, match.target.finder.find(prompt)?.start ?? 0),
    )
    return start !== undefined && start < match.start ? { ...match, start } : match
  }
}

/** Whether a candidate counts, given what the program was last seen to do. */
export function counts({ verdict }: Candidate, readiness: Readiness | undefined, ended: boolean): boolean {
  if (verdict === 'new') return true
  if (verdict === 'open') return ended || readiness?.settled === true || readiness?.steadyPrompt === true
  if (!readiness?.settled || readiness.wait === 'busy' || readiness.spinning) return false
  return readiness.wait === 'strong' || readiness.quietMs >= ASKED_AGAIN_MS
}

function isEarlier(match: Match, other: Match): boolean {
  return (match.start - other.start || match.index - other.index) < 0
}

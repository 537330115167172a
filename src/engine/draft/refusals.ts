import { atCommandPrompt } from './prompt-kinds.js'
import type { Exchange, Snapshot } from './types.js'

const COMPLAINT =
  /\b(?:invalid|incorrect|wrong|bad|errors?|fail\w*|sorry|again|must|should|cannot|unable|not|no such|too|only|at least|at most|between|required|already|taken|unknown|unrecogni[sz]ed|illegal|mismatch|differ\w*|exceeds?|maximum|minimum|expected|denied|out of range|needs?|please (?:enter|answer|choose|select|type|use))\b|n't\b|ungültig|falsch|invalide|inválid|неверн|无效|错误|無効|[✖✗✘×▲⚠]/i
/** A program that reports what it did has taken the answer, whatever else it says. */
const SUCCESS = /(?<!not |n't |already |already been |be )\b(?:added|created|deleted|removed|saved|changed|updated)\b/i
/** A password, its confirmation and a message box that says they differ. */
const MOST_TAKEN_BACK = 3
/** More than this is a command's output. */
const LONGEST_COMPLAINT = 4

/**
 * Leaves out the answers that the program refused. An answer counts as refused only on evidence: one that is dropped
 * by mistake makes a draft that does something else, while one that is kept only makes it pause.
 */
export function withoutRefused(exchanges: readonly Exchange[]): Exchange[] {
  const kept: Exchange[] = []
  for (const exchange of exchanges) {
    const asked = askedAt(exchange.snapshot)
    const from =
      asked && !atCommandPrompt(exchange.snapshot)
        ? kept.findLastIndex(({ snapshot }) => askedAt(snapshot) === asked)
        : -1
    const attempt = from === -1 || kept.length - from > MOST_TAKEN_BACK ? [] : kept.slice(from)
    if (wasRefused(attempt, exchange)) {
      kept.length = from
      // The question is waited for as it first appeared, without the complaint.
      kept.push({ ...exchange, snapshot: attempt[0]?.snapshot })
    } else {
      kept.push(exchange)
    }
  }
  return kept
}

function askedAt(snapshot: Snapshot | undefined): string | undefined {
  return snapshot?.question?.text || snapshot?.prompt.trim()
}

function wasRefused([first, ...more]: readonly Exchange[], next: Exchange): boolean {
  if (!first || first.act.kind === 'keys' || first.act.kind === 'signal' || first.act.kind === 'edit') return false
  // A menu that comes back after other questions is a main menu.
  if (more.length > 0 && first.act.kind !== 'text' && first.act.kind !== 'secret') return false
  const said = [...more.filter(({ act }) => act.kind === 'select' || act.kind === 'keys'), next]
    .flatMap(({ snapshot }) => linesOf(snapshot))
    .filter((line) => /\p{L}/u.test(line) && !linesOf(first.snapshot).includes(line))
  if (said.length === 0) return more.length === 0 && wasOfWrongKind(first, next)
  const says = (words: RegExp) => said.some((line) => words.test(line))
  return said.length <= LONGEST_COMPLAINT && says(COMPLAINT) && !says(SUCCESS)
}

/**
 * A question came again with no complaint. Its first answer was refused if that was empty, or no number where one was
 * due.
 */
function wasOfWrongKind({ act: first }: Exchange, { act: next }: Exchange): boolean {
  if (first.kind !== 'text' || !first.enter) return false
  if (next.kind === 'select' || next.kind === 'confirm') return true
  return (
    next.kind === 'text' &&
    next.text !== '' &&
    (first.text === '' || (/^\d+$/.test(next.text) && !/^\d+$/.test(first.text)))
  )
}

function linesOf(snapshot: Snapshot | undefined): string[] {
  const lines = snapshot?.screen?.full ? snapshot.screen.text.split('\n') : (snapshot?.lines ?? [])
  const asked = askedAt(snapshot)
  return [...new Set(lines.map((line) => line.trim()))].filter((line) => !asked || !line.includes(asked))
}

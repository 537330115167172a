// In a menu whose look is not known, a draft can only repeat the keys. These waits stop it if the menu has changed.
import type { Cue } from './cues.js'
import { movesSelection } from './keystrokes.js'
import { atCommandPrompt } from './prompt-kinds.js'
import { escapeRegex, isQuestion } from './stable-text.js'
import type { Exchange, Snapshot } from './types.js'

const FRAME = /^[\s\u2500-\u259f]+|[\s\u2500-\u259f]+$/g
/** Keeps a pattern made of rows within the limit on its length. */
const MOST_ROWS = 16
const MOST_COLUMNS = 100
const ENTRY = String.raw`(?:[.):\]]| +-| {2}) *\S.*?(?=\s+[([]?\d+[.):\]] |[ \u2500-\u259f]*$)`

/** For the key that follows the moves of `previous`: the row that they led to. `before` is where they began. */
export function rowReached(
  { snapshot }: Exchange,
  previous: Exchange | undefined,
  before: Snapshot | undefined,
): Cue | undefined {
  const [now, then] = [snapshot?.screen, before?.screen]
  const lastKey = previous?.act.kind === 'keys' ? previous.act.keys.at(-1) : undefined
  if (!now || !then || !lastKey || !movesSelection(lastKey) || (!now.full && atCommandPrompt(before))) return undefined
  const row = now.selection?.replace(FRAME, '')
  if (row && /[\p{L}\p{N}]/u.test(row) && now.selection !== then.selection) return currentRow(row)
  // No highlight was seen, so the rows themselves have to be as they were, with any pointer.
  const rows = now.text.split('\n')
  const changed = rows.findLastIndex((each) => !then.text.split('\n').includes(each))
  const end = changed === -1 ? rows.length : Math.min(rows.length, changed + MOST_ROWS / 2)
  // Above the question stand earlier answers, which may differ.
  const top = rows.findLastIndex((each, index) => index <= (changed === -1 ? end : changed) && isQuestion(each))
  const kept = rows.slice(Math.max(top + 1, end - MOST_ROWS, rows.findIndex(Boolean)), end)
  if (kept.length === 0) return undefined
  const regex = kept.map((each) =>
    each.length > MOST_COLUMNS ? `${escapeRegex(each.slice(0, MOST_COLUMNS))}.*` : escapeRegex(each),
  )
  return { pattern: { regex: `^${regex.join('\\n')}$` }, in: 'screen', line: '' }
}

/** The highlighted row, up to its first column that has words: the later ones hold sizes and dates. */
export function currentRow(row: string): Cue {
  const label = /^(.*?\p{L}.*?|.+)(?: {2}|$)/u.exec(row.replace(/^[^\p{L}\p{N}]+/u, ''))?.[1] ?? row
  return { pattern: { regex: `^[^\\pL\\pN]*${escapeRegex(label)}(?:  |[^\\pL\\pN]*$)` }, in: 'selection', line: row }
}

/** For a number that was typed below a list: the entry that had this number. */
export function numberedRow({ snapshot, act }: Exchange): Cue | undefined {
  if (!snapshot || act.kind !== 'text' || !/^\d+(?:[ ,]+\d+)*$/.test(act.text)) return undefined
  const shown = snapshot.screen?.text ?? snapshot.lines.join('\n')
  // An entry reaches to the end of its row, or to the next entry there. The latest list is the one that was meant.
  const entryOf = (number: string) =>
    [...shown.matchAll(new RegExp(`(?<![^\\s([*])${number}${ENTRY}`, 'gm'))].at(-1) ?? null
  const found = act.text
    .split(/[ ,]+/)
    .map(entryOf)
    .filter((entry) => entry !== null)
    .sort((a, b) => a.index - b.index)
  if (found.length === 0) return undefined
  const regex = found.map(([entry]) => `\\b${escapeRegex(entry).replace(/\s{2,}/g, ' +')}(?:  | \\d|$)`).join('(?s:.*)')
  return { pattern: { regex }, in: 'screen', line: '' }
}

import { countKeyMarks, type KeySet, keySetIn } from '../words/key-set.js'
import { questionIn, tidy } from '../words/text.js'
import { isGeneric } from '../words/words.js'
import type { Prompt } from './prompt.js'
import { isNew, type Screen } from './reading.js'

const MOST_LINES = 3

/** A prompt and its keys, which may be listed or explained in the lines above it. */
export function withKeys(prompt: Prompt, screen: Screen): { prompt: Prompt; set: KeySet } | undefined {
  const lines = screen.area.lines.map(({ text }) => text)
  const isLegend = (line = '') => countKeyMarks(line) > 1 && isNew(line, screen)
  let top = prompt.top
  while (prompt.top - top < MOST_LINES && isLegend(lines[top - 1])) top--
  const legend = tidy(lines.slice(top, prompt.top).join(' '))
  if (legend && countKeyMarks(prompt.written) > 0) {
    const written = `${legend} ${prompt.written}`
    const set = keySetIn(written)
    if (set) return { prompt: { ...prompt, top, written, text: questionIn(written) }, set }
  }
  const [own, explained] = [keySetIn(prompt.written), keySetIn(legend.replace(/\.$/, ''))]
  if (own) return { prompt, set: named(own, explained, lines[top - 1]) }
  if (!explained || !(isGeneric(prompt.text) || /[?？]$/.test(prompt.text))) return undefined
  // The prompt itself names no keys, so it may take other text too.
  return { prompt, set: { ...explained, open: true, start: prompt.written.length, typed: prompt.field.value } }
}

/** Gives bare keys their labels: from a legend, or from a list of as many words with those initials. */
function named(set: KeySet, legend: KeySet | undefined, above = ''): KeySet {
  const words = /\(([^()]+)\)\W*$/.exec(above)?.[1]?.split(/, */) ?? []
  const areInitials = words.length === set.keys.length && set.keys.every(({ key }, at) => words[at]?.startsWith(key))
  const keys = set.keys.map((each, at) => {
    const label = areInitials ? words[at] : legend?.keys.find(({ key }) => key === each.key)?.label
    return each.label === each.key && label ? { ...each, label } : each
  })
  return { ...set, keys, preset: keys[set.preset ? set.keys.indexOf(set.preset) : -1] }
}

import { typeAtCaret } from '../drive/type-at-caret.js'
import { findOption, pick, soleLabel } from '../labels.js'
import { withKeys } from '../layout/legend.js'
import { readPrompt, withHeading } from '../layout/prompt.js'
import type { Key, KeySet } from '../words/key-set.js'
import { questionIn } from '../words/text.js'
import { yesOrNo } from '../words/words.js'
import type { Look } from './look.js'

// Yes and no, and perhaps `?` for help or `q` to quit.
const MOST_KEYS_OF_A_CONFIRM = 3

/** A prompt that prints its keys: `[Y/n]`, `[y,n,q,a,?]`, `[s]kip, a[b]ort`. The answer becomes one of them. */
export const keys: Look = {
  read(screen) {
    const found = readPrompt(screen)
    const { prompt, set } = (found && withKeys(found, screen)) ?? {}
    if (!prompt || !set) return undefined
    const isConfirm = set.keys.some((key) => key.means) && set.keys.length <= MOST_KEYS_OF_A_CONFIRM
    const isDrawn = prompt.field.style === 'drawn'
    const typed = isDrawn ? '' : set.typed
    return {
      ...withHeading({ ...prompt, text: questionIn(prompt.text) }, screen),
      look: keys,
      evidence: prompt.evidence === 'caret' ? 'marks' : 'caret',
      kind: isConfirm ? 'confirm' : 'select',
      keys: set,
      preset: set.preset && (set.preset.means ?? set.preset.label),
      field: { value: typed, style: isDrawn ? 'drawn' : 'plain' },
    }
  },

  async drive(attempt, answer) {
    const label = soleLabel(answer)
    const key = keyFor(attempt.asked.keys as KeySet, label)
    return { ...(await typeAtCaret(attempt, key?.key ?? label)), given: key?.means ?? key?.label ?? label }
  },
}

/** Undefined for other text, where the set is open. */
function keyFor({ keys, open }: KeySet, label: string): Key | undefined {
  const meaning = yesOrNo(label)
  const named = keys.find(({ key }) => key === label.trim()) ?? keys.find((key) => meaning && key.means === meaning)
  if (named) return named
  const [sameLetter, another] = keys.filter(({ key }) => key.toLowerCase() === label.trim().toLowerCase())
  if (sameLetter && !another) return sameLetter
  const labels = keys.map((key) => key.means ?? key.label)
  return open && findOption(labels, label).length === 0 ? undefined : keys[pick(labels, label)]
}

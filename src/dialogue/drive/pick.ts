import { findOption } from '../labels.js'
import { Refused } from '../outcome.js'
import type { Option } from '../types.js'

export const labelsOf = (options: readonly Option[]): string[] => options.map(({ label }) => label)

/** The index of the one label that `wanted` names. */
export function pick(labels: readonly string[], wanted: string): number {
  const found = findOption(labels, wanted)
  if (found.length === 1) return found[0] as number
  const problem =
    found.length === 0 ? `no option is called "${wanted}"` : `${found.length} options are called "${wanted}"`
  throw new Refused('no_option', problem, labels)
}

export function yesOrNo(word: string): 'yes' | 'no' | undefined {
  if (/^(?:y|yes|true)$/i.test(word.trim())) return 'yes'
  return /^(?:n|no|false)$/i.test(word.trim()) ? 'no' : undefined
}

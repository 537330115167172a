import type { Question } from './types.js'

const LONGEST_TEXT = 200
const MOST_OPTIONS = 40

/** In a refusal, the list follows these words and ends the line. */
export const OPTIONS_ARE = 'The options are:'

/** One line, such as `Question (select): Region | options: us-east, eu-west, ... | focus: us-east`. */
export function describeQuestion({ text, kind, options, checked, more, buttons, focus, fields }: Question): string {
  // A long message ends in what it asks.
  const words = text.length > LONGEST_TEXT ? `...${text.slice(-LONGEST_TEXT)}` : text
  return [
    `Question (${kind}): ${words}`.trimEnd(),
    options && `options: ${listOf(options, more)}`,
    checked && `checked: ${listOf(checked) || 'none'}`,
    fields && `fields: ${listOf(fields.map(({ label, value }) => `${label.replace(/\s*[:：]$/, '')}=${value}`))}`,
    buttons && `buttons: ${listOf(buttons)}`,
    focus !== undefined && `focus: ${focus}`,
  ]
    .filter(Boolean)
    .join(' | ')
}

/** The last words of a long question, which are the ones that ask. */
export const endOf = (text: string): string => (text.length > 120 ? `…${text.slice(-120).replace(/^\S*\s/, '')}` : text)

export function listOf(labels: readonly string[], more = false): string {
  const shown = labels.slice(0, MOST_OPTIONS).map((label) => (/[,|]/.test(label) ? JSON.stringify(label) : label))
  return [...shown, ...(more || labels.length > MOST_OPTIONS ? ['...'] : [])].join(', ')
}

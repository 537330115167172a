import { encodingNamed } from '../../terminal/encoding.js'
import { UsageError } from '../../terminal/errors.js'
import type { Launch } from '../../terminal/types.js'
import { renderTemplate } from './template.js'
import type { Lookup, Recipe, Template } from './types.js'
import { show } from './values.js'

/** The top-level keys that are options of the terminal. */
export const SETTINGS = ['encoding', 'enter', 'newline', 'echo'] as const

export type Setting = (typeof SETTINGS)[number]

/** The first of each is the default, which has a name so that a parameter can choose it. */
const CHOICES = { enter: ['cr', 'lf', 'crlf'], newline: ['lf', 'cr'], echo: ['remove', 'keep'] }

/** Undefined for the default. */
export function settingOf(key: Setting, template: Template, lookup: Lookup): string | undefined {
  const { text, secret } = renderTemplate(template, lookup, 'text')
  if (key === 'encoding') {
    encodingNamed(text)
    return text
  }
  const choices = CHOICES[key]
  if (choices.includes(text)) return text === choices[0] ? undefined : text
  throw new UsageError(`Expected one of ${choices.join(', ')} in \`${key}\`, found ${show(text, secret)}.`)
}

export function settingsOf(recipe: Pick<Recipe, Setting>, lookup: Lookup): Partial<Launch> {
  const entries = SETTINGS.map((key) => [key, recipe[key] && settingOf(key, recipe[key], lookup)])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

import { expect } from 'vitest'
import { runRecipe } from '../../src/index.js'
import { parse } from '../engine/recipe/support.js'
import { scratch } from '../support/scratch.js'
import { environment } from '../support/terminals.js'

/** Runs steps on a real program, with every setting left at its default. */
export function drive(spawn, steps, { cwd = scratch(), params, secrets, ...recipe } = {}) {
  const declared = Object.fromEntries(Object.keys({ ...params, ...secrets }).map((name) => [name, { type: 'text' }]))
  return runRecipe(parse({ params: declared, spawn, steps, ...recipe }), {
    cwd,
    env: environment(cwd),
    params,
    secrets,
  })
}

export async function capturesOf(...args) {
  const result = await drive(...args)
  expect(result.status, JSON.stringify(result, null, 1)).toBe('completed')
  return result.captures
}

export const atPrompt = (text) => ({ text, in: 'prompt' })

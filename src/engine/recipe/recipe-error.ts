import { UsageError } from '../../terminal/errors.js'
import type { Place } from './types.js'

/** A usage error whose message already starts with a place. */
export class RecipeError extends UsageError {}

export function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`
}

export function refuse(place: Place, message: string): never {
  throw new RecipeError(`${formatPlace(place)}: ${message}`)
}

/** Runs `action`, and gives a usage error from it this place. */
export function atPlace<Result>(place: Place, action: () => Result): Result {
  try {
    return action()
  } catch (error) {
    if (error instanceof UsageError && !(error instanceof RecipeError)) refuse(place, error.message)
    throw error
  }
}

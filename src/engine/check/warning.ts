import type { Place } from '../recipe/types.js'

export interface Warning {
  place: Place
  rule:
    | 'unreachable'
    | 'unused'
    | 'empty-match'
    | 'overlap'
    | 'never-wins'
    | 'open-ended'
    | 'unquoted'
    | 'no-effect'
    | 'after-exit'
    | 'ascii-only'
    | 'schema-path'
  message: string
  /** It is certainly a mistake. The recipe still loads, but `check` refuses it. */
  isError?: boolean
}

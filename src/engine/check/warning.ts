import type { Place } from '../recipe/types.js'

export interface Warning {
  place: Place
  rule: 'unreachable' | 'unused' | 'empty-match' | 'overlap' | 'never-wins' | 'open-ended' | 'unquoted'
  message: string
}

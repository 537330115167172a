import { UsageError } from './errors.js'
import { MAX_COLS, MAX_ROWS } from './limits.js'

export interface Size {
  rows: number
  cols: number
}

export function checkSize({ rows, cols }: Size): void {
  for (const [name, value, least, most] of [
    ['rows', rows, 1, MAX_ROWS],
    ['cols', cols, 2, MAX_COLS],
  ] as const) {
    if (Number.isInteger(value) && value >= least && value <= most) continue
    throw new UsageError(`${name}: expected a whole number from ${least} to ${most}, found ${value}`)
  }
}

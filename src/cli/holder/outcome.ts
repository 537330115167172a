import { EXIT_CODES } from '../exit-codes.js'

/** The fields of a tool's result that say how things stand. A search or a draft has none of them. */
export interface Outcome {
  status?: string
  exit_code?: number
  job_id?: string
  matched?: boolean
}

const BY_STATUS: Record<string, number> = { ...EXIT_CODES, waiting: EXIT_CODES.yielded }

export function exitCodeOf({ status, exit_code, matched }: Outcome): number {
  if (matched || status === undefined || (status === 'exited' && exit_code === 0)) return EXIT_CODES.completed
  return BY_STATUS[status] ?? EXIT_CODES.failed
}

import type { Exit } from '../../terminal/transport.js'
import { DEFAULT_MAX, type Site } from './site.js'
import type { FailureReason } from './types.js'

/** Thrown by a state to end the run. */
export class Failure extends Error {
  constructor(
    readonly reason: FailureReason,
    message: string,
  ) {
    super(message)
  }
}

export function failureOfExit({ code, signal }: Exit, when = ''): Failure {
  return signal
    ? new Failure('killed', `The program was killed by ${signal}${when}.`)
    : new Failure('exited', `The program exited with code ${code}${when}.`)
}

export function failureOfJump({ ref }: Site, key: 'on_timeout' | 'on_max'): Failure {
  return new Failure('limit', `The \`${key}\` of "${ref.id}" has jumped ${DEFAULT_MAX} times, which is the limit.`)
}

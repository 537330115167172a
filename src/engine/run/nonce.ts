import { randomBytes } from 'node:crypto'

/** Letters and digits only, and a letter first, so that it is one word in any language. */
export function newNonce(): string {
  return `n${randomBytes(8).toString('hex')}`
}

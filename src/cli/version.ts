import { createRequire } from 'node:module'

export const ownVersion = (): string => createRequire(import.meta.url)('dsh-expect/package.json').version

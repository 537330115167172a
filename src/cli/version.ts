import { createRequire } from 'node:module'

/** The path is from `dist`. Finding the package by its name would add a tenth to the time of a `send`. */
export const ownVersion = (): string => createRequire(import.meta.url)('../package.json').version

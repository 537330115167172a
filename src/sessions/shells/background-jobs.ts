import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { attempt } from '../../terminal/platform/index.js'
import { quote } from '../../terminal/shell-quote.js'

/*
 * When a terminal's first process exits, the kernel hangs up on the foreground group. A shell without job control
 * leaves its background jobs in that group, and `nohup` has not even started by then. So as it exits, the shell has
 * another shell take the foreground and die without giving it back: the hang-up then goes to an empty group. `stty`
 * fails unless the foreground is still ours to give away.
 */
const GIVE_UP_FOREGROUND = `{ command -p stty -tostop && ENV= /bin/sh -ic 'kill -KILL $$' || :; } 2>/dev/null`

// A program that makes itself a daemon is in the same race, until its child has left the session.
const DETACHES = /\b(?:nohup|setsid|disown|daemoni[sz]e|(?:ssh|gpg)-agent)\b|--(?:daemon|fork|detach|background)\b/
const LONE_AMPERSAND = /(?<![&<>|\\])&(?=[\s)'"]|$)/
const LONGEST_SCRIPT_BYTES = 256 * 1024

/**
 * A command for a terminal of its own, changed so that the jobs which it starts in the background outlive it. Any
 * other command stays as it is, so that the shell can replace itself with the program.
 */
export function sparingJobs(command: string, cwd: string): string {
  const startsJobs = LONE_AMPERSAND.test(command) || DETACHES.test(command) || namesDetachingScript(command, cwd)
  return startsJobs ? `trap ${quote(GIVE_UP_FOREGROUND)} EXIT; eval ${quote(` ${command}`)}` : command
}

function namesDetachingScript(command: string, cwd: string): boolean {
  const words = new Set(command.split(/[\s;&|()'"]+/, 64))
  if ([...words].some((word) => /^(?:npm|pnpm|yarn|bun)$/.test(word))) words.add('package.json')
  if (words.has('make')) words.add('Makefile')
  return [...words].some((word) => {
    const text = attempt(() => {
      const path = resolve(cwd, word)
      const file = statSync(path, { throwIfNoEntry: false })
      return file?.isFile() && file.size <= LONGEST_SCRIPT_BYTES ? readFileSync(path, 'latin1') : ''
    })
    return text && (text.startsWith('#!') || /(?:\.sh|^package\.json|^Makefile)$/.test(word)) && leavesJobs(text)
  })
}

const leavesJobs = (script: string): boolean =>
  DETACHES.test(script) || (/[^&]&(?:",?)?$/m.test(script) && !/\bwait\b/.test(script))

import { isDeepStrictEqual } from 'node:util'
import type { Cue } from './cues.js'
import { asksYesOrNo, escapeRegex, literalFragments, takesCommands } from './stable-text.js'
import type { Act } from './types.js'

/** A wait, its answer, and the values that its line may quote. */
interface Asked {
  wait: Cue | undefined
  act: Act
  known: readonly string[]
}

/**
 * "Remove 'a'?" and "Remove 'b'?" have the same stable words. If they got different answers, each has to wait for its
 * own question, or a run without `a` would give its answer to `b`. Returns the waits.
 */
export function tellTwinsApart(all: readonly Asked[]): (Cue | undefined)[] {
  return all.map((asked) => {
    const { wait, act } = asked
    if (!wait || (wait.in !== 'prompt' && wait.in !== 'question') || takesCommands(wait.line)) return wait
    const twins = all.filter((other) => isDeepStrictEqual(other.wait?.pattern, wait.pattern))
    if (twins.every((twin) => isDeepStrictEqual(twin.act, act))) return wait
    // In "Item 2:" the number only counts. In "Stop job 2? [y/n]" it says what is meant.
    const numbersCount = act.kind === 'confirm' || asksYesOrNo(wait.line)
    const subjectsOf = (each: Asked) => fragmentsOf(each).join(' ').split(' ')
    const shared = (word: string) =>
      (!numbersCount && !/\p{L}/u.test(word)) || twins.every((twin) => subjectsOf(twin).includes(word))
    const subject = subjectsOf(asked).filter((word) => !shared(word))
    if (subject.length === 0) return wait
    const fragments = fragmentsOf(asked)
    const end = wait.line.endsWith(fragments.at(-1) ?? '') && wait.in === 'question' ? '$' : ''
    const regex = fragments.map(escapeRegex).join('.*') + end
    const pattern = fragments.length === 1 && !end ? { text: fragments.join('') } : { regex }
    return { ...wait, pattern, subject: subject.join(' ') }
  })
}

function fragmentsOf({ wait, known }: Asked): string[] {
  return literalFragments(wait?.line ?? '', known)
}

/** In a turn: the caller reads the screen before it types, since it cannot know where an option stands. */
export const LOOK = Symbol('look')

export const times = (count, key) => Array(count).fill(key)

/**
 * A task's turns as calls, each of which ends at a look or at the program's end. A call is a list of moves: some `inputs`,
 * and the prompt to wait for, `until`. The first move has no inputs, and the last no prompt.
 */
export function callsOf({ turns }) {
  const calls = [[]]
  let inputs = []
  for (const [until, ...parts] of turns) {
    calls.at(-1).push({ inputs, until })
    if (parts.includes(LOOK)) calls.push([])
    inputs = parts.filter((part) => part !== LOOK)
  }
  calls.at(-1).push({ inputs })
  return calls
}

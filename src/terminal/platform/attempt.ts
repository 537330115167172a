/** The result of `action`, or `undefined` if it throws, as for a process or file that has just gone. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

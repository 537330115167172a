/** For questions to the system about a process or file that may just have gone: a failure is `undefined`. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

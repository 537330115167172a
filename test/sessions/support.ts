/** Takes the next page of an output log or its store. */
export function readPage(log, maxBytes) {
  const { end, ...page } = log.peek(maxBytes)
  log.markRead(end)
  return page
}

// Sequences to which a terminal replies: status and position, attributes, version, modes, sizes, colours, capabilities.
const QUERY = [
  /\x1b\[(?:\??\d+n|[>=]?0?c|>0?q|\??\d+\$p|(?:1[1345689]|2[01])(?:;\d+)?t|\?u)/,
  /\x1b\][\w;?]*;\?(?:\x07|\x1b\\)/,
  /\x1bP[$+]q[^\x1b]*\x1b\\/,
]
  .map((part) => part.source)
  .join('|')

const ONE_QUERY = new RegExp(QUERY)
const ALL_QUERIES = new RegExp(QUERY, 'g')

export function hasQuery(raw: string): boolean {
  return ONE_QUERY.test(raw)
}

/** Output for a person's own terminal, which would otherwise answer the program a second time. */
export function withoutQueries(raw: string): string {
  return raw.replace(ALL_QUERIES, '')
}

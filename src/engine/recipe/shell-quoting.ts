import { UsageError } from '../../terminal/errors.js'

/** One word for a POSIX shell. Always quoted, so that it cannot be read as a keyword or an assignment. */
export function quoteForShell(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}

/** The quote that is open at a place in a command. */
export type OpenQuote = '' | "'" | '"'

const TOKEN = /\$\(\(|\$[({'[$]|<<<?|\(\(|case(?=\s)|[\s\S]/y
const BEFORE_A_WORD = /^[\s;&|]$|\($/

const CLOSERS: Record<string, string> = {
  "'": "'",
  '"': '"',
  '`': '`',
  "$'": "'",
  '#': '\n',
  '(': ')',
  '$(': ')',
  '((': ')',
  '$((': ')',
  '$[': ']',
  '${': '}',
}

const EXPANSIONS = new Set(['`', '$(', '$((', '$[', '${'])

/** Places in which quotes do not keep text from being run. */
const UNQUOTABLE: Record<string, string> = {
  '`': 'inside backticks',
  "$'": "inside $'...'",
  '#': 'inside a comment',
  '((': 'inside arithmetic',
  '$((': 'inside arithmetic',
  '$[': 'inside arithmetic',
  '${': 'inside ${...}',
  '<<': 'after a here-document begins',
  case: 'after a `case` inside parentheses',
  '\\': 'straight after a backslash',
  $: 'straight after a $',
}

/** The quote that is open at the end of `command`. Throws where no quoting would keep a value from being run. */
export function findOpenQuote(command: string): OpenQuote {
  const open = findOpenConstructs(command)
  const unquotable = open.find((opener) => opener in UNQUOTABLE)
  if (unquotable) {
    throw new UsageError(
      `A value cannot be quoted safely ${UNQUOTABLE[unquotable]}. Put it in \`env\` and use the variable there.`,
    )
  }
  const innermost = open.at(-1)
  return innermost === "'" || innermost === '"' ? innermost : ''
}

function findOpenConstructs(command: string): string[] {
  const open: string[] = []
  let token = ' '
  for (let at = 0; at < command.length; ) {
    const startsWord = BEFORE_A_WORD.test(token)
    const inside = open.at(-1) ?? ''
    const literal = inside === "'" || inside === '#'
    TOKEN.lastIndex = at
    token = literal || inside === "$'" || inside === '`' ? command.charAt(at) : (TOKEN.exec(command)?.[0] ?? '')
    if (inside === '"' && !EXPANSIONS.has(token) && token !== '$$') token = command.charAt(at)
    at += token.length

    if (token === CLOSERS[inside]) open.pop()
    else if (literal) continue
    else if ((token === '\\' || token === '$') && at === command.length) open.push(token)
    else if (token === '\\') at++
    else if (inside === "$'" || inside === '`' || (inside === '"' && !EXPANSIONS.has(token))) continue
    else if ((token === '#' || token === 'case') && !startsWord) continue
    // Following these two takes a whole shell parser.
    else if (token === '<<') return [token]
    else if (token === 'case' && open.length > 0) return ['case']
    else if (token.endsWith('((')) open.push(token, '(')
    else if (token in CLOSERS) open.push(token)
  }
  return open
}

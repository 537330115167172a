import { UsageError } from '../../terminal/errors.js'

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

/** Nothing opens inside these. */
const FLAT = new Set(["'", "$'", '`', '#'])
/** Only these open inside double quotes. */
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

/** Follows the quoting of a command, which it is given piece by piece with a value between each two. */
export class CommandReader {
  readonly #open: string[] = []
  #token = ' '
  /** Set at what only a whole shell parser could follow. */
  #lostAt: string | undefined

  read(text: string): void {
    const open = this.#open
    for (let at = 0; at < text.length && !this.#lostAt; ) {
      const startsWord = BEFORE_A_WORD.test(this.#token)
      const inside = open.at(-1) ?? ''
      const token = readToken(text, at, inside)
      this.#token = token
      at += token.length

      if (token === CLOSERS[inside]) open.pop()
      else if (inside === "'" || inside === '#') continue
      else if ((token === '\\' || token === '$') && at === text.length) open.push(token)
      else if (token === '\\') at++
      else if (FLAT.has(inside) || (inside === '"' && !EXPANSIONS.has(token))) continue
      else if ((token === '#' || token === 'case') && !startsWord) continue
      else if (token === '<<' || (token === 'case' && open.length > 0)) this.#lostAt = token
      else if (token.endsWith('((')) open.push(token, '(')
      else if (token in CLOSERS) open.push(token)
    }
  }

  /** Returns the quote that is open where a value goes. Throws where no quoting would keep it from being run. */
  readValue(): OpenQuote {
    const unquotable = this.#lostAt ?? this.#open.find((opener) => opener in UNQUOTABLE)
    if (unquotable) {
      throw new UsageError(
        `A value cannot be quoted safely ${UNQUOTABLE[unquotable]}. Put it in \`env\` and use the variable there.`,
      )
    }
    this.#token = 'value'
    const innermost = this.#open.at(-1)
    return innermost === "'" || innermost === '"' ? innermost : ''
  }
}

function readToken(text: string, at: number, inside: string): string {
  if (FLAT.has(inside)) return text.charAt(at)
  TOKEN.lastIndex = at
  const token = TOKEN.exec(text)?.[0] ?? ''
  return inside === '"' && !EXPANSIONS.has(token) && token !== '$$' ? text.charAt(at) : token
}

import { createRequire } from 'node:module'
import type * as Unicode11 from '@xterm/addon-unicode11'
import type { IUnicodeVersionProvider } from '@xterm/headless'

// The add-on's table ends before the newest emoji. A flag is two letters of one column each.
const WIDE_EMOJI = /(?!\p{Regional_Indicator})\p{Emoji_Presentation}/u
const FIRST_NEWER_EMOJI = 0x1f000

let table: IUnicodeVersionProvider | undefined

/** The one table of character widths, for text and screen alike. It is loaded on first use. */
export function widthTable(): IUnicodeVersionProvider {
  if (table) return table
  const { Unicode11Addon } = createRequire(import.meta.url)('@xterm/addon-unicode11') as typeof Unicode11
  const register = (provider: IUnicodeVersionProvider): void => {
    const known = provider.wcwidth.bind(provider)
    provider.wcwidth = (code) =>
      code >= FIRST_NEWER_EMOJI && WIDE_EMOJI.test(String.fromCodePoint(code)) ? 2 : known(code)
    table = provider
  }
  // The add-on hands its table only to a terminal, of which it needs just this method.
  new Unicode11Addon().activate({ unicode: { register } } as never)
  return widthTable()
}

/** The columns that one character takes: 0, 1 or 2. */
export function widthOf(character: string): number {
  return character < '\u0300' ? 1 : widthTable().wcwidth(character.codePointAt(0) as number)
}

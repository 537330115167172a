import type { YAMLError } from 'yaml'

const QUOTED = /"(?:[^"\\]|\\.)*"|'[^']*'/g
const LONGEST_LINE = 2000

/** How to mend the YAML mistakes that prompts and templates invite. `line` is the one with the error. */
export function adviseOnSyntax({ code, message }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
    return 'YAML does not allow tabs in indentation. Indent with spaces.'
  if (/^\s*```/.test(line)) return 'This is a Markdown code fence. Remove it, and its twin at the other end.'
  if (/^\s*\/[/*]/.test(line)) return 'A comment starts with #, also in JSON.'
  if (code === 'BAD_DQ_ESCAPE') {
    return `${message}. A backslash in double quotes starts a YAML escape. Use single quotes, as in '\\d+'.`
  }
  const unquoted = line.slice(0, LONGEST_LINE).replace(QUOTED, '""')
  const template = unquoted.indexOf('${{')
  if (template !== -1 && (/[[{]/.test(unquoted.slice(0, template)) || /flow/i.test(message))) {
    return 'Inside { } or [ ], YAML reads the braces of ${{ }} as its own. Put the value in quotes, as in "${{ name }}".'
  }
  if (/[^\s:,[{-]\s*\[|:\s+\[[^\]]*\]\s*[^\s,}#]/.test(unquoted)) return `${message}. ${BRACKET_ADVICE}`
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /:\s.*:(\s|$)/.test(unquoted)) {
    return 'YAML reads a colon before a space or a line end as the end of a key. Put the value in quotes, as in "Password:".'
  }
  if (/^[\s-]*\w+:\s+[>|%@`*?,\]}-]/.test(unquoted)) return `${message}. ${SYMBOL_ADVICE}`
  return `${message}.${adviseOnKey(unquoted) ?? ''}`
}

/** For text that was meant as `key: value`, and that YAML did not read so. */
export function adviseOnKey(text: string): string | undefined {
  if (/(?:^[ -]*|:)[^\S \t\n]/.test(text))
    return ' This has a no-break or wide space, which YAML does not take for a space. Retype it.'
  if (/^[ -]*\w+：/.test(text)) return ' This has a full-width colon. Type ":" and a space.'
  return /^[ -]*\w+:[^\s/]/.test(text) ? ' Put a space after the colon.' : undefined
}

export const BRACKET_ADVICE = 'YAML reads [ ] as a list. If it is text, put the value in quotes, as in "[y/N]".'
export const SYMBOL_ADVICE = 'Put text that starts with a symbol in quotes.'

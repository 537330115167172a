import type { RESULT_FIELDS, ValueOf } from '../schemas.js'

type Fields = ValueOf<{ properties: typeof RESULT_FIELDS; required: never[] }>
type Part = string | false | undefined

/** Puts each part that has something to say on lines of its own. */
export function joinLines(...parts: Part[]): string {
  const present = parts.filter((part): part is string => Boolean(part))
  return present
    .map((part, index) => (index === present.length - 1 || part.endsWith('\n') ? part : `${part}\n`))
    .join('')
}

/** One that ends in a list, and so without a full stop, ends its line. */
export function joinSentences(...parts: Part[]): string {
  const present = parts.filter((part): part is string => Boolean(part))
  return present
    .map((part) => part + (part.endsWith('.') ? ' ' : '\n'))
    .join('')
    .trimEnd()
}

export function marker(name: string, value: string | number | undefined): string | undefined {
  return value === undefined ? undefined : `[${name}: ${value}]`
}

export function section(name: string, body: string | undefined): string | undefined {
  return body === undefined ? undefined : `[${name}]\n${body}`
}

/** Names the prompt unless the output ends with it, or a screen is shown. */
export function promptMarker({ prompt, screen }: Fields, output: string): string | undefined {
  const line = prompt?.trim()
  return line && screen === undefined && !output.trimEnd().endsWith(line) ? marker('prompt', line) : undefined
}

/** The markers that end every result. */
export function endMarkers(status: string, { sandbox, user, tty, job_id, exit_code, signal }: Fields): string {
  return joinLines(
    sandbox && marker('sandbox', [sandbox.mode, sandbox.enforcement].filter(Boolean).join(', ')),
    tty === false && marker('tty', 'none, on pipes'),
    marker('user', user),
    marker('status', status),
    marker('job_id', job_id),
    marker('exit code', exit_code),
    marker('signal', signal),
  )
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

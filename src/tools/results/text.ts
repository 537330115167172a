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

export function marker(name: string, value: string | number | undefined): string | undefined {
  return value === undefined ? undefined : `[${name}: ${value}]`
}

export function section(name: string, body: string | undefined): string | undefined {
  return body === undefined ? undefined : `[${name}]\n${body}`
}

/** Names the prompt unless what is shown ends with it. A menu may mark its selected row by colour alone. */
export function promptMarker({ prompt, screen }: Fields, output: string): string | undefined {
  const line = prompt?.trim()
  if (!line || (screen ?? output).trimEnd().endsWith(line)) return undefined
  return marker(screen === undefined ? 'prompt' : 'current row', line)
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

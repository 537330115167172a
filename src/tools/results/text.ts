import { boundaryBefore } from '../../terminal/output-log/bytes.js'
import type { Exit } from '../../terminal/transport.js'
import type { Settings } from '../settings.js'
import type { SandboxReport } from '../types.js'

const BYTES_PER_TOKEN = 4

/** The harness cuts a result above 50,000 bytes. This leaves room for a tail, a prompt, hints and markers. */
export const LARGEST_PAGE = 40_000

export function pageBytes(
  { defaultMaxOutputTokens, maxOutputTokens }: Settings,
  tokens = defaultMaxOutputTokens,
): number {
  return Math.max(1, Math.floor(Math.min(BYTES_PER_TOKEN * Math.min(tokens, maxOutputTokens), LARGEST_PAGE)))
}

/** The start of a text, with an ellipsis where it was cut. */
export function clip(text: string, maxBytes: number): string {
  const bytes = Buffer.from(text)
  return bytes.length <= maxBytes ? text : `${bytes.toString('utf8', 0, boundaryBefore(bytes, maxBytes))}…`
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`
}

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
export function promptMarker({ prompt, screen }: Sight, output: string): string | undefined {
  const line = prompt?.trim()
  if (!line || (screen ?? output).trimEnd().endsWith(line)) return undefined
  return marker(screen === undefined ? 'prompt' : 'current row', line)
}

interface Sight {
  prompt?: string | undefined
  screen?: string | undefined
}

interface Ending {
  job_id?: string | undefined
  exit_code?: number | undefined
  signal?: string | undefined
  tty?: false | undefined
  sandbox?: SandboxReport | undefined
}

/** The markers that end every result. */
export function endMarkers(status: string, { sandbox, tty, job_id, exit_code, signal }: Ending): string {
  return joinLines(
    sandbox && marker('sandbox', [sandbox.mode, sandbox.enforcement].filter(Boolean).join(', ')),
    tty === false && marker('tty', 'none, on pipes'),
    marker('status', status),
    marker('job_id', job_id),
    marker('exit code', exit_code),
    marker('signal', signal),
  )
}

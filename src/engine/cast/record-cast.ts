import { UTF8 } from '../../terminal/encoding.js'
import { encodeKey } from '../../terminal/keys.js'
import { isMarkedSecret } from '../../terminal/secrets.js'
import type { InputWait } from '../../terminal/transport.js'
import type { Input, Terminal } from '../../terminal/types.js'
import type { Binding, Recipe } from '../recipe/types.js'
import { textsOf } from '../recipe/values.js'
import type { Run, RunResult } from '../run/types.js'
import { CastFile } from './cast-file.js'
import { CAST_FORMAT, type CastLine, type Markers } from './format.js'
import { blankHiddenOutput, hideLateSecret, learnsSecrets } from './late-secrets.js'
import { secretsIn, watchTyping } from './watch-typing.js'

export interface CastOptions {
  file: string
  nonce: string
  recipe: Recipe
  params: ReadonlyMap<string, Binding>
}

export interface Recording {
  /** Records how the run's pauses end. A replay repeats what is typed at one, and does not expect it of the recipe. */
  follow(run: Pick<Run, 'on'>): void
  /** Throws a `UsageError` if part of the recording could not be written. */
  close(status?: RunResult['status']): void
}

/** Writes all that happens on a terminal as asciicast v2. Call it in the turn in which the terminal was opened. */
export function recordCast(terminal: Terminal, { file: path, nonce, recipe, params }: CastOptions): Recording {
  const { clock, secrets, size } = terminal
  const secretParams = [...params].filter(([, { secret, value }]) => secret && textsOf(value).some(Boolean))
  for (const [, { value }] of secretParams) for (const text of textsOf(value)) secrets.add(text)
  const file = new CastFile(path)
  const start = clock.now()
  const output = secrets.stream()
  const knownAtStart = secrets.values.length
  /** Where a secret may yet turn up in what has been recorded, nothing reaches the file until the end. */
  const heldBack: CastLine[] | undefined = learnsSecrets(recipe) ? [] : undefined
  let wait: InputWait | undefined
  let secretIsEchoing = false
  let atPause = false
  /** Where in the transcript the last read began, and the same for each line of output that is held back. */
  let readAt = 0
  const offsets = new Map<CastLine, number>()

  const write = (code: string, data: string) => {
    const line: CastLine = [Math.round((clock.now() - start) * 1000) / 1e6, code, data]
    if (data && heldBack && code === 'o') offsets.set(line, readAt)
    if (data && heldBack) heldBack.push(line)
    else if (data) file.write(line)
  }
  const mark = <Name extends keyof Markers>(name: Name, value: Markers[Name]) =>
    write('m', `${name} ${JSON.stringify(value)}`)
  /** Masking may hold back the end of a prompt, which must be recorded before its answer. */
  const releasePrompt = () => secretIsEchoing || write('o', output.flush())
  const hides = (input: Input) => {
    // Nobody can tell which of a person's keystrokes are a password. The echo shows the others.
    if (input.kind === 'raw' || isMarkedSecret(input)) return true
    const text =
      input.kind === 'keys' ? input.keys.map((key) => encodeKey(key)).join('') : 'text' in input ? input.text : ''
    return secrets.mask(text) !== text
  }

  const timestamp = Math.floor(Date.now() / 1000)
  file.write({ version: 2, width: size.cols, height: size.rows, timestamp, env: { TERM: 'xterm-256color' } })
  mark('format', CAST_FORMAT)
  mark('nonce', nonce)
  if (terminal.encoding !== UTF8) mark('encoding', terminal.encoding.name)
  const secretNames = secretParams.map(([name]) => name)
  if (secretNames.length > 0) mark('secrets', secretNames)

  const stops = [
    terminal.on('raw', (text) => {
      wait = undefined
      if (text.includes('\n')) secretIsEchoing = false
      if (!terminal.transcriptLags) readAt = terminal.transcript.end
      write('o', output.push(text))
    }),
    watchTyping(terminal, hides, (text, input) => {
      wait = undefined
      releasePrompt()
      secretIsEchoing = hides(input)
      if (input.kind === 'raw' || atPause) mark('keyboard', true)
      write('i', text)
    }),
    terminal.on('input', (input) => {
      if (input.kind === 'signal') mark('signal', input.signal)
      if (isMarkedSecret(input)) mark('typing', secretsIn(input, params))
    }),
    terminal.on('quiet', (readiness) => {
      if (readiness.wait === wait || (readiness.wait === 'busy' && !wait && !readiness.settled)) return
      wait = readiness.wait
      releasePrompt()
      mark('waiting', wait)
    }),
    terminal.on('modes', (modes) => modes && mark('echo', modes)),
    terminal.on('resize', ({ rows, cols }) => write('r', `${cols}x${rows}`)),
    terminal.on('closing', () => {
      releasePrompt()
      mark('close', true)
    }),
    terminal.on('exit', (exit) => {
      write('o', output.end())
      mark('exit', exit)
    }),
  ]

  return {
    follow(run) {
      run.on('manualInput', () => {
        atPause = true
      })
      run.on('resuming', ({ answer, goto }) => {
        atPause = false
        mark('resume', { answer: answer && secrets.mask(answer), goto })
      })
    },
    close(status) {
      for (const stop of stops) stop()
      write('o', output.flush())
      if (status) mark('status', status)
      blankHiddenOutput(offsets, terminal)
      const late = secrets.values.slice(knownAtStart)
      const lines = late.reduce((rest, secret) => hideLateSecret(rest, secret, recipe), heldBack ?? [])
      for (const line of lines) if (line[2]) file.write(line)
      file.close()
    },
  }
}

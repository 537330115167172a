// A run that captures a secret, or asks for one, learns of it only after the program may have printed it.
import { Secrets } from '../../terminal/secrets.js'
import type { Terminal } from '../../terminal/types.js'
import type { Recipe } from '../recipe/types.js'
import { includedBy, walk } from '../recipe/walk.js'
import type { CastLine } from './format.js'
import { standInFor } from './stand-in.js'

export function learnsSecrets(recipe: Recipe): boolean {
  return walk(recipe).some(({ step }) => step.secret || step.yield?.secret) || includedBy(recipe).some(learnsSecrets)
}

/** Empties the lines of a secret step that made no capture. `offsets` has the place in the transcript of each line of output. */
export function blankHiddenOutput(offsets: ReadonlyMap<CastLine, number>, { shown, transcript }: Terminal): void {
  const hidden = shown.hidden(0)
  let end = transcript.end
  let nextStart = end
  for (const [line, start] of [...offsets].reverse()) {
    // Lines with the same offset entered the transcript together, so they share their end too.
    if (start < nextStart) end = nextStart
    if (hidden.some(([from, to]) => start <= to && end > from && (start < to || to === transcript.end))) line[2] = ''
    nextStart = start
  }
}

/** Takes a secret out of the lines that were recorded before it was known, however the output was cut into reads. */
export function hideLateSecret(lines: readonly CastLine[], secret: string, recipe: Recipe): CastLine[] {
  const secrets = new Secrets([secret])
  const output = lines.map(([, code, data]) => (code === 'o' ? data : '')).join('')
  const spans = secrets.spansIn(output)
  const standIn = spans.length > 0 ? standInFor(secret, recipe) : ''
  let end = 0
  return lines.map(([seconds, code, data]) => {
    if (code === 'i') return [seconds, code, secrets.mask(data)]
    if (code !== 'o') return [seconds, code, data.replace(/(?<=^resume \{"answer":).*/s, (rest) => secrets.mask(rest))]
    let at = end
    let text = ''
    end += data.length
    for (const [from, to] of spans.filter(([from, to]) => to > at && from < end)) {
      text += from < at ? '' : output.slice(at, from) + standIn
      at = to
    }
    return [seconds, code, text + output.slice(at, end)]
  })
}

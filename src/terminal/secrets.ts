import { formsOf } from './secret-forms.js'
import { type Span, squeeze, unsqueezer } from './text/squeeze.js'

export const MASK = '***'

// At a pause, output that ends like the start of a secret is shown only this far. More would leak; less would
// keep the last letters of ordinary prompts back.
const HARMLESS_PREFIX = 3

// Blanks and escapes between two parts of a secret, beyond which they are no longer taken for one.
const LONGEST_GAP = 4096

export interface SecretStream {
  /** Holds back a tail that could begin a secret. */
  push(text: string): string
  /** What may be shown at a pause in the output. If a secret goes on afterwards, its rest is still masked. */
  flush(): string
  /** What `push` and then `flush` would give. The stream stays as it is. */
  preview(text: string): string
  end(): string
}

/** Values to hide. Each line of one is found too, also quoted, or where wrapping or colour has come between their characters. */
export class Secrets {
  readonly #values = new Set<string>()
  /** Each text to hide, with its squeezed form. */
  readonly #forms = new Map<string, string>()
  #reach = 0

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.add(value)
  }

  get values(): readonly string[] {
    return [...this.#values]
  }

  /** How far before a stretch of text a secret that reaches into it may begin, with room for wrapping. */
  get reach(): number {
    return this.#reach
  }

  add(value: string): void {
    if (this.#values.has(value) || !squeeze(value)) return
    this.#values.add(value)
    for (const form of formsOf(value)) {
      if (squeeze(form)) this.#forms.set(form, squeeze(form))
      this.#reach = Math.max(this.#reach, 2 * form.length)
    }
  }

  /** The text before `from` is left out, but a secret that begins there is still found. */
  mask(text: string, from = 0): string {
    if (this.#values.size === 0) return text.slice(from)
    return hide(text, this.spansIn(text), from, text.length)
  }

  /** Where the secrets are: in order, and merged where they overlap. */
  spansIn(text: string): Span[] {
    return spansIn(text, squeeze(text), this.#forms)
  }

  /** As `mask`, for output that may go on: an end that is the start of a secret is left out. */
  maskSoFar(text: string, from = 0): string {
    const stream = this.stream()
    return stream.push(this.mask(text, from)) + stream.flush()
  }

  /** As `mask`, and also what is left of a secret that `printed` has whole, since a screen may show any part of it. */
  maskRemains(text: string, printed: string, from = 0): string {
    const squeezed = squeeze(printed)
    const parts = new Map<string, string>()
    for (const form of this.#forms.values()) {
      if (!squeezed.includes(form)) continue
      for (let end = HARMLESS_PREFIX + 1; end <= form.length; end++) {
        const part = form.slice(end - HARMLESS_PREFIX - 1, end)
        parts.set(part, part)
      }
    }
    return hide(text, spansIn(text, squeeze(text), [...this.#forms, ...parts]), from, text.length)
  }

  stream(): SecretStream {
    let tail = ''
    let given = 0
    const release = (): string => {
      const text = tail.slice(given)
      given = tail.length
      return text
    }
    const stream: SecretStream = {
      push: (more) => {
        if (this.#values.size === 0) return more
        const text = tail + more
        const squeezed = squeeze(text)
        const spans = spansIn(text, squeezed, this.#forms)
        const open = this.#unfinishedStart(text, squeezed)
        const to = Math.max(open, given, spans.at(-1)?.[1] ?? 0)
        const shown = hide(text, spans, given, to)
        tail = text.slice(open)
        given = to - open
        return shown
      },
      flush: () => (squeeze(tail).length <= HARMLESS_PREFIX ? release() : ''),
      preview(more) {
        const before = { tail, given }
        const text = stream.push(more) + stream.flush()
        tail = before.tail
        given = before.given
        return text
      },
      end: release,
    }
    return stream
  }

  /** Where the longest tail that could still become a secret starts; the text's length if there is none. */
  #unfinishedStart(text: string, squeezedText: string): number {
    let earliest = squeezedText.length
    for (const secret of this.#forms.values()) {
      const first = secret.charAt(0)
      let at = squeezedText.indexOf(first, squeezedText.length - secret.length + 1)
      while (at >= 0 && !secret.startsWith(squeezedText.slice(at))) at = squeezedText.indexOf(first, at + 1)
      if (at >= 0) earliest = Math.min(earliest, at)
    }
    if (earliest === squeezedText.length) return text.length
    const start = unsqueezer(text)(earliest)
    return text.length - start > (squeezedText.length - earliest) * 32 + LONGEST_GAP ? text.length : start
  }
}

/** In order, and merged where they overlap. */
function spansIn(text: string, squeezedText: string, forms: Iterable<[text: string, squeezed: string]>): Span[] {
  const found: Span[] = []
  for (const [value, squeezed] of forms) {
    for (const start of indexesOf(text, value.trim())) found.push([start, start + value.trim().length])
    const starts = indexesOf(squeezedText, squeezed)
    if (starts.length === 0) continue
    const [startOf, endOf] = [unsqueezer(text), unsqueezer(text)]
    for (const start of starts) found.push([startOf(start), endOf(start + squeezed.length - 1) + 1])
  }
  const merged: [number, number][] = []
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else merged.push([start, end])
  }
  return merged
}

function indexesOf(text: string, part: string): number[] {
  const indexes = []
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) indexes.push(at)
  return indexes
}

function hide(text: string, spans: readonly Span[], from: number, to: number): string {
  let result = ''
  let at = from
  for (const [start, end] of spans) {
    if (end <= at) continue
    result += text.slice(at, Math.max(at, start)) + MASK
    at = end
  }
  return result + text.slice(at, to)
}

import { Emitter } from './emitter.js'
import { formsOf, QUOTING_SIGNS } from './secret-forms.js'
import { type Span, squeeze, unsqueezer } from './text/squeeze.js'
import { Trie } from './text/trie.js'

export const MASK = '***'

export const isMarkedSecret = (input: object): boolean => 'secret' in input && input.secret === true

// At a pause, output that ends like the start of a secret is shown only this far. More would leak; less would
// keep the last letters of ordinary prompts back.
const HARMLESS_PREFIX = 3

// Blanks and escapes between two parts of a secret, beyond which they are no longer taken for one.
const LONGEST_GAP = 4096

// A shorter text, such as an exit code that a secret step captured, is all over the output of other terminals.
const isLongEnoughToShare = (text: string) => squeeze(text).length >= 6

export interface SecretStream {
  /** Holds back a tail that could begin a secret. */
  push(text: string): string
  /** What may be shown at a pause in the output. If a secret goes on afterwards, its rest is still masked. */
  flush(): string
  /** What `push` and then `flush` would give. The stream stays as it is. */
  preview(text: string): string
  end(): string
}

let lastVersion = 0

/**
 * Values to hide. Each line of one is found too, also when it is quoted, or when wrapping or colour has come between its
 * characters.
 */
export class Secrets {
  readonly #shared: Secrets | undefined
  /** This and what it shares. */
  readonly #all: readonly Secrets[]
  readonly #events = new Emitter<{ add: () => void }>()
  readonly #values = new Set<string>()
  /** The texts that give each value away in what was masked before it came. */
  readonly #history: { version: number; texts: string[] }[] = []
  readonly #exact = new Trie()
  readonly #squeezed = new Trie()
  #reach = 0

  /** `shared` is for all the terminals of one caller. Its secrets are hidden here too, and it learns those added here. */
  constructor(values: Iterable<string> = [], shared?: Secrets) {
    this.#shared = shared
    this.#all = shared ? [this, shared] : [this]
    for (const value of values) this.add(value)
  }

  /** Those that were added here, in order. */
  get values(): readonly string[] {
    return [...this.#values]
  }

  /** Rises with each new secret. It is 0 while there is none. */
  get version(): number {
    return Math.max(...this.#all.map((each) => each.#history.at(-1)?.version ?? 0))
  }

  /** How far before a stretch of text a secret that reaches into it may begin, with room for wrapping. */
  get reach(): number {
    return Math.max(this.#reach, this.#shared?.reach ?? 0)
  }

  add(value: string): void {
    if (this.#values.has(value) || !squeeze(value)) return
    this.#values.add(value)
    const forms = [...formsOf(value)].filter(squeeze)
    // In stored text, a secret that holds an earlier one has a mask in it.
    const remains = forms
      .map((form) => this.mask(form))
      .filter((text) => text.includes(MASK) && /[\p{L}\p{N}]/u.test(text))
    if (this.#shared) this.#shared.#learn(forms.filter(isLongEnoughToShare), remains.filter(isLongEnoughToShare))
    this.#learn(forms, remains)
  }

  /** Returns the function that stops listening. */
  onAdd(listener: () => void): () => void {
    const stops = this.#all.map((each) => each.#events.on('add', listener))
    return () => {
      for (const stop of stops) stop()
    }
  }

  /** What is still to be hidden in text that was masked at an earlier `version`. */
  since(version: number): Secrets {
    const fresh = new Secrets()
    for (const each of this.#all) {
      const start = each.#history.findLastIndex((added) => added.version <= version) + 1
      for (const { texts } of each.#history.slice(start)) fresh.#learn(texts)
    }
    return fresh
  }

  /** The text outside `from` and `to` is left out, but a secret that reaches into it is still found. */
  mask(text: string, from = 0, to = text.length): string {
    return this.reach === 0 ? text.slice(from, to) : hide(text, this.spansIn(text), from, to)
  }

  /** Where the secrets are: in order, and merged where they overlap. */
  spansIn(text: string): Span[] {
    return this.#spansIn(variantsOf(text))
  }

  /** As `mask`, for output that may go on: an end that is the start of a secret is left out. */
  maskSoFar(text: string, from = 0): string {
    const stream = this.stream()
    return stream.push(this.mask(text, from)) + stream.flush()
  }

  /** As `mask`, for a message of our own, which may have cut a long secret short with an ellipsis. */
  maskMessage(message: string): string {
    return this.mask(message).replace(/([^…]*)(…|$)/g, (whole, text: string, ellipsis: string) => {
      const start = ellipsis ? this.#unfinishedStart(variantsOf(text)) : text.length
      return text.length - start > HARMLESS_PREFIX ? text.slice(0, start) + MASK : whole
    })
  }

  /** As `mask`, for a screen, which may show any part of a secret. The parts of those that are in `printed` are hidden too. */
  maskParts(text: string, printed: string, from = 0): string {
    const parts = new Trie()
    for (const { squeezed } of variantsOf(printed)) {
      for (const [start, end] of this.#all.flatMap((each) => each.#squeezed.find(squeezed))) {
        for (let at = start; at + HARMLESS_PREFIX < end; at++) parts.add(squeezed.slice(at, at + HARMLESS_PREFIX + 1))
      }
    }
    return hide(text, this.#spansIn(variantsOf(text), parts), from, text.length)
  }

  stream(): SecretStream {
    let tail = ''
    let given = 0
    const release = (): string => {
      const text = this.mask(tail, given)
      given = tail.length
      return text
    }
    const stream: SecretStream = {
      push: (more) => {
        if (this.reach === 0) return more
        const text = tail + more
        const variants = variantsOf(text)
        const spans = this.#spansIn(variants)
        const open = this.#unfinishedStart(variants)
        // A secret inside the start of a longer one waits with it.
        const to = Math.max(open, given, spans.findLast(([start]) => start <= Math.max(open, given))?.[1] ?? 0)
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

  #learn(forms: string[], remains: string[] = []): void {
    if (forms.length === 0) return
    for (const form of forms) {
      this.#exact.add(form.trim())
      this.#squeezed.add(squeeze(form))
      this.#reach = Math.max(this.#reach, 2 * form.length)
    }
    this.#history.push({ version: ++lastVersion, texts: [...forms, ...remains] })
    this.#events.emit('add')
  }

  /** Where the longest tail that could still become a secret starts; the text's length if there is none. */
  #unfinishedStart(variants: Variants): number {
    const starts = variants.map(({ text, squeezed }) => {
      const earliest = Math.min(...this.#all.map((each) => each.#squeezed.unfinishedStart(squeezed)))
      if (earliest === squeezed.length) return text.length
      const start = unsqueezer(text)(earliest)
      return text.length - start > (squeezed.length - earliest) * 32 + LONGEST_GAP ? text.length : start
    })
    return Math.min(...starts)
  }

  #spansIn(variants: Variants, parts?: Trie): Span[] {
    const tries = this.#all.map((each) => each.#squeezed).concat(parts ?? [])
    const spans = variants.flatMap(({ text, squeezed }) => {
      const unsqueeze = unsqueezer(text)
      const found = merge(tries.flatMap((trie) => trie.find(squeezed)))
      return found.map(([start, end]): Span => [unsqueeze(start), unsqueeze(end - 1) + 1])
    })
    // After a broken escape sequence, squeezing can drop the start of a secret, so search the exact text too.
    const [{ text }] = variants
    return merge(text.includes('\x1b') ? [...spans, ...this.#all.flatMap((each) => each.#exact.find(text))] : spans)
  }
}

interface Variant {
  text: string
  squeezed: string
}
type Variants = [asItIs: Variant, ...Variant[]]

/** A text is also searched with blanks for its quoting signs, which leaves every offset as it is. */
function variantsOf(text: string): Variants {
  const read = (each: string) => ({ text: each, squeezed: squeeze(each) })
  const bare = text.replace(QUOTING_SIGNS, ' ')
  return bare === text ? [read(text)] : [read(text), read(bare)]
}

/** Puts them in order, and joins those that overlap. */
function merge(spans: Span[]): Span[] {
  const merged: [number, number][] = []
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else merged.push([start, end])
  }
  return merged
}

function hide(text: string, spans: readonly Span[], from: number, to: number): string {
  let result = ''
  let at = from
  for (const [start, end] of spans) {
    if (end <= at) continue
    if (start >= to) break
    result += text.slice(at, Math.max(at, start)) + MASK
    at = end
  }
  return result + text.slice(at, to)
}

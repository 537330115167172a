import { Emitter } from '../../terminal/emitter.js'
import { Rendering } from '../../terminal/rendering.js'
import type { Secrets } from '../../terminal/secrets.js'
import type { Terminal } from '../../terminal/types.js'
import { NewSecrets } from './new-secrets.js'
import { type OutputLimits, OutputStore, type Page, type Place } from './store.js'
import type { Kept } from './stretch.js'

export type { OutputLimits, Page, Place }

/**
 * A terminal's output as a person would read it, with secrets masked. Make it in the turn that opened the terminal.
 * Reading it commits the unfinished last line, which is repeated if it is redrawn later. So do not read on every event.
 */
export class OutputLog {
  readonly #store: OutputStore
  readonly #masking: ReturnType<Secrets['stream']>
  readonly #secrets: Secrets
  readonly #newSecrets: NewSecrets
  readonly #newRendering: () => Rendering
  readonly #subscriptions: (() => void)[]
  readonly #events = new Emitter<{ text: (text: string) => void }>()
  #rendering: Rendering
  #ended = false
  #version = 0

  constructor(terminal: Terminal, limits: OutputLimits) {
    this.#store = new OutputStore(limits)
    this.#secrets = terminal.secrets
    this.#masking = terminal.secrets.stream()
    this.#newSecrets = new NewSecrets(
      terminal.secrets,
      (fresh) => this.#store.hide(fresh),
      () => this.#store.isOnDisk,
    )
    this.#newRendering = () => new Rendering(terminal.size, (text) => this.#add(this.#masking.push(text)))
    this.#rendering = this.#newRendering()
    this.#subscriptions = [
      terminal.shown.on('pieces', (pieces) => {
        this.#version++
        this.#rendering.write(pieces)
      }),
      terminal.on('resize', (size) => this.#rendering.resize(size)),
      terminal.shown.on('end', () => this.#end()),
      () => this.#newSecrets.stop(),
    ]
  }

  get unreadBytes(): number {
    this.#flush()
    return this.#store.unreadBytes
  }

  /** Where the output ends just now. */
  get end(): Place {
    this.#flush()
    return this.#store.end
  }

  /** The next unread page. It ends at a line end where it can, and never inside a character. */
  peek(maxBytes: number): Page {
    this.#flush()
    return this.#store.peek(maxBytes)
  }

  /** This alone consumes output. */
  markRead(place: Place): void {
    this.#store.markRead(place)
  }

  /** The end of the output, read or not. */
  tail(maxBytes: number): string {
    this.#flush()
    return this.#store.tail(maxBytes)
  }

  /** The text after a page that was just peeked at, in parts. */
  after(page: Page): Iterable<string> {
    return this.#store.after(page)
  }

  /** All the text that is still kept, read or not. */
  kept(): ReturnType<OutputStore['kept']> {
    this.#flush()
    return this.#store.kept()
  }

  /** Changes whenever `look` may. */
  get version(): number {
    return this.#version + this.#secrets.version
  }

  /** For the live page. Unlike a read, it leaves the last line unfinished, so it never changes what the caller gets. */
  look(): Kept {
    this.#newSecrets.catchUp()
    const unfinished = this.#ended ? '' : this.#masking.preview(this.#rendering.preview())
    return { stretches: this.#store.stretches(), end: this.#store.end.offset, unfinished }
  }

  /** Call between the commands of a kept shell, so that none draws over what the one before it left. */
  startAfresh(): void {
    this.#flush()
    this.#rendering = this.#newRendering()
  }

  /** Copies text from now on, as it becomes final. Returns the function that stops it. */
  follow(listener: (text: string) => void): () => void {
    return this.#events.on('text', listener)
  }

  /** Stops listening and deletes the spill file. */
  dispose(): void {
    this.#ended = true
    for (const unsubscribe of this.#subscriptions) unsubscribe()
    this.#store.dispose()
  }

  #add(text: string): void {
    if (!text) return
    this.#store.append(text)
    this.#events.emit('text', text)
  }

  #flush(): void {
    this.#newSecrets.catchUp()
    if (this.#ended) return
    this.#rendering.flush()
    this.#add(this.#masking.flush())
  }

  #end(): void {
    this.#version++
    this.#ended = true
    this.#rendering.flush()
    this.#add(this.#masking.end())
  }
}

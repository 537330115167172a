import type { Secrets } from '../terminal/secrets.js'

/** Long enough for the rest of a secret to follow, and too short for a person to notice. */
const PAUSE_MS = 30

export interface MaskedWriter {
  write(text: string): void
  /** Shows what can be shown of the text that was held back. */
  flush(): void
  end(): void
}

/** Masks a stream. `onPause` is called when it has stopped for a moment. */
export function maskedWriter(secrets: Secrets, emit: (text: string) => void, onPause?: () => void): MaskedWriter {
  const stream = secrets.stream()
  const show = (text: string) => text && emit(text)
  const flush = () => show(stream.flush())
  const timer = setTimeout(() => {
    flush()
    onPause?.()
  }, PAUSE_MS).unref()
  return {
    write(text) {
      show(stream.push(text))
      timer.refresh()
    },
    flush,
    end() {
      clearTimeout(timer)
      show(stream.end())
    },
  }
}

import { readQuestion } from '../dialogue/question.js'
import { TypedPassword } from '../sessions/typed-password.js'
import type { Terminal } from '../terminal/types.js'
import type { EscapeKey } from './escape-key.js'

const ignore = () => {}

export interface KeyboardOptions {
  /** The key that ends the pass-through. */
  handBack?: EscapeKey
  beforeInput?: () => void
  /** Types the keys. By default they are passed on at once. */
  type?: (text: string) => Promise<void>
  signal?: AbortSignal
}

export type KeyboardEnd = 'handed_back' | 'exited' | 'input_ended' | 'aborted'

/**
 * Passes the person's keys to the program, Ctrl+C included, and masks a password from then on. Their terminal has its own
 * modes again afterwards.
 */
export function passKeyboard(
  terminal: Terminal,
  { handBack, beforeInput, signal, type = (text) => terminal.input({ kind: 'raw', text }) }: KeyboardOptions = {},
): Promise<KeyboardEnd> {
  const { stdin } = process
  if (terminal.exit) return Promise.resolve('exited')
  if (signal?.aborted) return Promise.resolve('aborted')
  if (stdin.readableEnded) return Promise.resolve('input_ended')

  const isAtPassword = () => readQuestion(terminal)?.kind === 'password'
  const password = new TypedPassword(isAtPassword, (text) => terminal.secrets.add(text))
  return new Promise((resolve) => {
    const onData = (keys: string) => {
      const end = handBack ? keys.search(handBack.pattern) : -1
      const text = end === -1 ? keys : keys.slice(0, end)
      if (text) {
        password.note(text)
        beforeInput?.()
        // Refused only when megabytes are already unread; a real terminal drops keys then too.
        type(text).catch(() => process.stderr.write('\x07'))
      }
      if (end !== -1) finish('handed_back')
    }
    const onEnd = () => finish('input_ended')
    const onAbort = () => finish('aborted')
    const stopWatchingExit = terminal.on('exit', () => finish('exited'))

    function finish(end: KeyboardEnd): void {
      stopWatchingExit()
      password.end()
      signal?.removeEventListener('abort', onAbort)
      stdin.off('data', onData).off('end', onEnd).pause()
      // After a hang-up there are no modes to restore, and the attempt fails.
      stdin.off('error', onEnd).on('error', ignore)
      if (stdin.isTTY) stdin.setRawMode(false)
      stdin.off('error', ignore)
      resolve(end)
    }

    signal?.addEventListener('abort', onAbort)
    stdin.setEncoding('utf8').on('data', onData).once('end', onEnd).once('error', onEnd).resume()
    if (stdin.isTTY) stdin.setRawMode(true)
  })
}

/**
 * Drops the person's keys until the returned function is called, so that what was meant for a question that is gone
 * reaches neither the next one nor their shell. Ctrl+C still interrupts.
 */
export function dropKeys(): () => void {
  const { stdin } = process
  const onData = (keys: string) => keys.includes('\x03') && process.kill(process.pid, 'SIGINT')
  stdin.setEncoding('utf8').on('data', onData).on('error', ignore).resume().setRawMode(true)
  return () => void stdin.off('data', onData).pause().setRawMode(false).off('error', ignore)
}

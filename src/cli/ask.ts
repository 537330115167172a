import { createInterface, type Key } from 'node:readline'
import type { WriteStream } from 'node:tty'
import type { Resumption } from '../engine/run/types.js'
import type { EscapeKey } from './escape-key.js'

interface Asking {
  choices: readonly string[] | undefined
  /** What is typed is not shown. */
  secret: boolean
  display: WriteStream
  signal: AbortSignal
  escapeKey: EscapeKey
}

type Reply = Resumption | 'keyboard' | undefined

/** Reads one line from the person. The escape key asks for the keyboard instead, and Ctrl+D gives nothing. */
export function askPerson({ choices, secret, display, signal, escapeKey }: Asking): Promise<Reply> {
  const { stdin } = process
  // The reader turns the terminal's echo off, and without an output it draws nothing itself.
  const reader = createInterface({ input: stdin, output: secret ? undefined : display, signal, terminal: true })
  const subject = secret ? 'Secret (not shown)' : `Answer${choices ? ` [${choices.join('/')}]` : ''}`
  const prompt = `${subject}, or ${escapeKey.name} for the keyboard: `
  return new Promise((resolve) => {
    const finish = (reply?: Reply) => {
      resolve(reply)
      stdin.off('keypress', onKey)
      reader.off('close', finish).close()
      if (secret || typeof reply !== 'object') display.write('\n')
    }
    const onKey = (_: unknown, { sequence = '' }: Key) => escapeKey.pattern.test(sequence) && finish('keyboard')
    stdin.on('keypress', onKey)
    reader.on('close', finish).on('SIGINT', () => process.kill(process.pid, 'SIGINT'))
    reader.question(prompt, (answer) => finish({ answer }))
    if (secret) display.write(prompt)
  })
}

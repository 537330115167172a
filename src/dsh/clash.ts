import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../terminal/errors.js'

/** Throws if a name is taken. Returns the function that starts to watch for later rivals, once ours are registered. */
export function guardNames(ctx: Context, names: readonly string[]): () => void {
  const taken = names.find((name) => ctx.tools.get(name))
  if (taken) throw new Error(describeClash(taken))

  const told = new Set<string>()
  // The stock profiles print nothing of the host's log.
  function warn(name: string | undefined): void {
    if (!name || told.has(name)) return
    told.add(name)
    process.emitWarning(describeClash(name))
  }

  return () => {
    // A plugin that loads after us fails in the host's words, which name no cure.
    ctx.on('internal/status', (fiber) => {
      fiber.await().catch((error: unknown) => {
        warn(names.find((name) => messageOf(error).startsWith(`tool "${name}" is already registered`)))
      })
    })
    // A preset's tool hides ours in silence, and would be sent the ids of our terminals.
    ctx.on('agent/created', ({ agent }) => {
      warn(names.find((name) => ![undefined, ctx.tools.get(name)].includes(ctx.tools.get(name, agent))))
    })
  }
}

function describeClash(name: string): string {
  return (
    `dsh-expect: another plugin also has a tool named "${name}". Remove that plugin, or set toolPrefix ` +
    '(for example "expect_") in the config of dsh-expect to run beside it.'
  )
}

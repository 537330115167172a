import { textsOf } from '../recipe/values.js'
import type { Frame } from './frame.js'
import type { Site } from './site.js'
import type { Context } from './state.js'

/** Enters a called recipe. Its captures become the caller's when it is left. */
export function enterCall(site: Site, context: Context): void {
  const callee = site.callee as Frame
  callee.open(callee.argumentsFrom(site.lookup))
  maskSecretsOf(callee, context)
  context.stack.push({
    site,
    merge(capturesOf) {
      for (const [name, binding] of capturesOf(callee)) capturesOf(site.frame).set(name, binding)
    },
  })
}

export function maskSecretsOf(frame: Frame, context: Pick<Context, 'terminal'>): void {
  for (const { value, secret } of frame.params.values()) {
    if (secret) for (const text of textsOf(value)) context.terminal.secrets.add(text)
  }
  for (const pack of frame.packs) maskSecretsOf(pack, context)
}

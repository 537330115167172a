import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/dsh-llm'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'

/**
 * Stores a PNG with the host, if the calling model has declared that it takes images. An image in the history of one
 * that does not would make every later request fail.
 */
export async function attachImage(
  ctx: Context,
  { agent, signal }: ToolRunContext,
  data: Buffer,
): Promise<ImageAttachmentRef | undefined> {
  const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {}
  if (!provider || !model) return undefined
  try {
    const info = await ctx.get('llm')?.resolveModelInfo(provider, model, signal)
    if (!info?.inputModalities?.includes('image')) return undefined
    return await ctx.get('attachments')?.saveImage({ data, mediaType: 'image/png', name: 'screenshot.png' })
  } catch (error) {
    // The picture is over the host's limits, or the model is unknown. A file will do.
    ctx.logger.debug(error)
    return undefined
  }
}

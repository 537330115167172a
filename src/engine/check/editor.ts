import type { Recipe, Step } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'
import type { Warning } from './warning.js'

/** A step for an editor in a recipe whose program would open the user's own. */
export function findEditsWithoutEditor(recipe: Recipe): Warning[] {
  if (!recipe.spawn || recipe.editor) return []
  return walk(recipe)
    .filter(({ step }) => step.replace || waitsForEditor(step))
    .map(({ step }) => ({
      place: step.place,
      rule: 'no-effect',
      message: 'This step answers an editor, so the recipe needs `editor: true`.',
      isError: step.replace !== undefined,
    }))
}

/** Its question is `Edit PATH`. `Edit the settings?` is somebody else's. */
function waitsForEditor({ expect }: Step): boolean {
  return (
    !!expect &&
    'source' in expect &&
    expect.in === 'question' &&
    /^\^?Edit(?: ?$| \.[*+]| \S*\/)/.test(expect.source.source)
  )
}

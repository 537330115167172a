import { basename } from 'node:path'
import { type Draft, draftFrom } from '../engine/draft/draft.js'
import { UsageError } from '../terminal/errors.js'
import { joinLines } from './results/text.js'
import { saveRecipe } from './save-recipe.js'
import { object, oneOf, TEXT, TEXTS, text } from './schemas.js'
import type { Tool } from './types.js'

const INTRODUCTIONS: Record<Draft['kind'], string> = {
  new: 'This recipe repeats what was typed. Save it as .dsh/recipes/NAME.yaml, and run it as project/NAME.',
  repaired: 'This is the recipe that ran, with the missing case added. Save it in place of the original.',
  unchanged: 'The recipe that ran lacks no case, so it is unchanged.',
}

interface Result extends Draft {
  /** The file that `save` wrote, from the workspace. */
  saved?: string | undefined
}

export const draftRecipe: Tool<{ job_id?: string; save?: string }, Result> = {
  name: 'draft_recipe',
  description: 'Turn what was typed on a terminal into a recipe, or add the missing case to a recipe that needed help.',
  inputSchema: object({
    job_id: text('Default: the last one typed into.'),
    save: text('NAME: save it as project/NAME. Never overwrites.'),
  }),
  outputSchema: object(
    { kind: oneOf(...Object.keys(INTRODUCTIONS)), yaml: TEXT, notes: TEXTS, saved: TEXT },
    'kind',
    'yaml',
    'notes',
  ),
  annotations: { title: 'Draft a recipe', readOnlyHint: false, destructiveHint: false, openWorldHint: false },

  async execute({ job_id, save }, call) {
    const session = job_id ? call.sessions.find(job_id) : call.sessions.lastTyped
    if (!session) throw new UsageError('nothing has been typed into a terminal yet, so there is nothing to draft')
    const { journal, terminal, hasProgram } = session
    if (!hasProgram) throw new UsageError(`${job_id} only runs other recipes, so there is nothing to draft`)
    const draft = draftFrom(journal.history())
    // The source of a recipe that ran may hold a secret as a default.
    const yaml = draft.kind === 'new' ? draft.yaml : terminal.secrets.mask(draft.yaml)
    return { ...draft, yaml, saved: save ? saveRecipe(save, yaml, call) : undefined }
  },

  render: ({ kind, yaml, notes, saved }, advice) =>
    joinLines(
      saved
        ? `Saved as ${saved}. Run it as project/${basename(saved, '.yaml')}.`
        : INTRODUCTIONS[kind] + (kind === 'new' ? ` (${advice.save()} writes that file.)` : ''),
      ...notes,
      fence(yaml),
    ),
}

/** Longer than any run of backticks inside, which would end the block. */
function fence(yaml: string): string {
  const marks = (yaml.match(/`{3,}/g) ?? []).reduce(
    (longest, run) => (run.length < longest.length ? longest : `${run}\``),
    '```',
  )
  return `${marks}yaml\n${yaml.replace(/\n$/, '')}\n${marks}`
}

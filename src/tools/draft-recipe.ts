import { type Draft, draftFrom } from '../engine/draft/draft.js'
import { joinLines } from './results/text.js'
import { object, oneOf, TEXT, TEXTS } from './schemas.js'
import type { Tool } from './types.js'

const INTRODUCTIONS: Record<Draft['kind'], string> = {
  new: 'This recipe repeats what was typed. Save it as .dsh/recipes/NAME.yaml, and run it as project/NAME.',
  repaired: 'This is the recipe that ran, with the missing case added. Save it in place of the original.',
  unchanged: 'The recipe that ran lacks no case, so it is unchanged.',
}

export const draftRecipe: Tool<{ job_id: string }, Draft> = {
  name: 'draft_recipe',
  description:
    'Turn what was typed on a terminal into recipe YAML, so that next time is one call. ' +
    'For a run that needed help: its recipe with the missing case added. Writes no file.',
  inputSchema: object({ job_id: TEXT }, 'job_id'),
  outputSchema: object(
    { kind: oneOf(...Object.keys(INTRODUCTIONS)), yaml: TEXT, notes: TEXTS },
    'kind',
    'yaml',
    'notes',
  ),
  annotations: { title: 'Draft a recipe', readOnlyHint: true, openWorldHint: false },

  async execute({ job_id }, { sessions }) {
    const { journal, terminal } = sessions.find(job_id)
    const { kind, yaml, notes } = draftFrom(journal.history())
    // The source of a recipe that ran may hold a secret as a default.
    return { kind, yaml: kind === 'new' ? yaml : terminal.secrets.mask(yaml), notes }
  },

  render: ({ kind, yaml, notes }) => joinLines(INTRODUCTIONS[kind], ...notes, fence(yaml)),
}

/** Longer than any run of backticks inside, which would end the block. */
function fence(yaml: string): string {
  const marks = (yaml.match(/`{3,}/g) ?? []).reduce(
    (longest, run) => (run.length < longest.length ? longest : `${run}\``),
    '```',
  )
  return `${marks}yaml\n${yaml.replace(/\n$/, '')}\n${marks}`
}

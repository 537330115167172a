import type { Edit } from '../../terminal/editor/open-file.js'
import type { DraftParams } from './params.js'
import type { Act } from './types.js'

type EditAct = Extract<Act, { kind: 'edit' }>

/** A name such as `COMMIT_EDITMSG` or `git-rebase-todo`. Temporary files have digits, or letters of mixed case. */
const LASTING_NAME = /^(?!tmp)(?:[A-Z_]+|[A-Z]?[a-z_-]+)(?:[.-][a-z]+)*$/

/** An edit that holds a secret is not kept. */
export function editAct(question: string, edit: Edit, mask: (text: string) => string): EditAct {
  const texts = typeof edit === 'string' ? [edit] : edit.replace.flatMap((each) => [each.old, each.new])
  const name = mask(question).split(/[\\/]/).at(-1) ?? ''
  return {
    kind: 'edit',
    file: LASTING_NAME.test(name) ? name : undefined,
    by: typeof edit === 'string' ? 'answer' : 'replace',
    edit: texts.every((text) => mask(text) === text) ? edit : undefined,
  }
}

/** The parameter that holds the edit. */
export function addEdit({ file, by, edit }: EditAct, params: DraftParams): string {
  const words = file
    ?.toLowerCase()
    .replace(/[^a-z]+/g, '_')
    .replace(/^_|_$/g, '')
  const name = params.reserve(by === 'replace' ? `${words || 'file'}_changes` : words || 'content')
  const subject = file ?? 'the file'
  const about =
    by === 'replace'
      ? { description: `Text in ${subject}, and what takes its place`, type: 'map' as const }
      : { description: `The new content of ${subject}`, type: 'text' as const }
  const value = typeof edit === 'object' ? Object.fromEntries(edit.replace.map((each) => [each.old, each.new])) : edit
  params.byName.set(name, { ...about, ...(value === undefined ? { secret: true } : { default: value }) })
  if (value === undefined) params.notes.push(`The edit of ${subject} held a secret, so \`${name}\` has no default.`)
  return name
}

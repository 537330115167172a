import type { Advice } from '../../sessions/advice.js'

const INPUTS = {
  select: '--select LABEL',
  check: '--check LABEL,LABEL',
  answers: '--edit FILE',
  form: '--answer LABEL=TEXT',
}

/** A question, without its icon and sign, that is short and safe between single quotes. */
const PLAIN_WORDS = /^[^\p{L}\p{N}]*([\p{L}\p{N}][\p{L}\p{N} ,./()-]{0,59})[:?：？]?$/u

/** The tools' advice, as commands for the terminal called `name`. */
export function commandAdvice(name: () => string): Advice {
  const command = (verb: string, rest?: string) => `\`dsh-expect ${verb} ${name()}${rest ? ` ${rest}` : ''}\``
  return {
    type: (_, by) => command('send', by ? INPUTS[by] : 'TEXT'),
    replace: (_, question) => command('send', `--answer '${PLAIN_WORDS.exec(question)?.[1] ?? 'WORDS'}=TEXT'`),
    reuse: () => command('send', '--reuse-answers'),
    secret: (_, variable = 'VARIABLE') => command('send', `--secret ${variable}`),
    askUser: () => `${command('send', '--secret VARIABLE')} types it from a variable, and ${command('attach')}`,
    shortCut: (option) => `--${option.replace('_', '-')}`,
    look: () => command('read'),
    read: () => command('read'),
    wait: () => command('read', '--timeout 1m'),
    resume: (_, adding) => command('resume', adding && 'ANSWER'),
    draft: () => command('draft'),
    save: () => command('draft', '--save NAME'),
    close: () => command('close'),
    start: () => '`dsh-expect exec --answer QUESTION=VALUE -- COMMAND`',
  }
}

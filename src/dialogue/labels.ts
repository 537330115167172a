import { tidy } from './words/wording.js'

const columnsOf = (option: string): string[] => option.trim().split(/\s{2,}/)
const NUMBERING = /^\s*(?:\d{1,3}[.)]\s+|[[(]\w{1,3}[\])]\s+|(?:\d{1,3}|\w|\d[a-f]|[a-f]\d)\s{2,})/

/** The ways to name an option, best first. A note in brackets, also one that wraps, or after a dash or a colon counts as a second column. */
const NAMES: ((option: string) => string)[] = [
  (option) => option,
  (option) => columnsOf(option)[0] as string,
  (option) => option.replace(/:\s.*/, ''),
  (option) => option.replace(NUMBERING, ''),
  (option) => option.replace(NUMBERING, '').replace(/(?:\s{2}|\s\((?:.*\)|[^)]*)$|\s[-–—]\s).*/, ''),
]

/** The indexes of the options that a label names. It picks one only if there is exactly one. */
export function findOption(options: readonly string[], label: string): number[] {
  const wanted = tidy(label).normalize()
  for (const nameOf of NAMES) {
    const names = options.map((option) => tidy(nameOf(option)).normalize())
    const found = names.flatMap((name, index) => (name.toLowerCase() === wanted.toLowerCase() ? index : []))
    const exact = found.filter((index) => names[index] === wanted)
    if (found.length > 0) return exact.length === 1 ? exact : found
  }
  return []
}

/** The shortest label that names just this option. A number is no name, since it changes with the menu. */
export function labelFor(options: readonly string[], index: number): string {
  const option = options[index] ?? ''
  const names = [columnsOf(option.replace(NUMBERING, ''))[0] as string, option.replace(NUMBERING, '')]
  return tidy(names.find((name) => findOption(options, name).join() === `${index}`) ?? option)
}

/** Whether two labels are one option's, which may show a note only while it has the focus or a tick. */
export function sameOption(one: string, other: string): boolean {
  const [short = '', long = ''] = [tidy(one), tidy(other)].sort((a, b) => a.length - b.length)
  return long.startsWith(short) && /^$|^ [(\-–—]/.test(long.slice(short.length))
}

/** Where an option that was seen with this label is now, or -1. */
export function indexOfOption(options: readonly { label: string }[], label: string): number {
  const exact = options.findIndex((option) => tidy(option.label) === tidy(label))
  return exact >= 0 ? exact : options.findIndex((option) => sameOption(option.label, label))
}

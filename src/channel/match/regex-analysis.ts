import type { RE2JS } from 're2js'

// The only file that reads the program that re2js compiles. Tests hold both analyses to the real matcher.
interface Instruction {
  op: number
  out: number
  arg: number
  runes: ArrayLike<number>
  matchRune(rune: number): boolean
}

interface Program {
  inst: Instruction[]
  start: number
}

const [ALT, ALT_MATCH, FAIL, MATCH, RUNE, RUNE1, RUNE_ANY] = [1, 2, 5, 6, 8, 9, 10]
const NEWLINE = 10

// Longer literals are rarer in output, so they are tried first.
const LITERAL_LENGTHS = [12, 8, 5, 3, 2, 1]
const LONGEST_LITERAL = 24
const MOST_LITERALS = 64

/** No literal that `mayMatch` looks for has more UTF-16 units than this. */
export const LITERAL_REACH = 2 * LONGEST_LITERAL

function programOf(regex: RE2JS): Program {
  return regex.re2().prog as Program
}

export function mayMatchNewline(regex: RE2JS): boolean {
  return programOf(regex).inst.some(
    (step) => step.op === RUNE_ANY || ((step.op === RUNE || step.op === RUNE1) && step.matchRune(NEWLINE)),
  )
}

/** A quick test for literal text that a match must hold. It has no repetition, so a native RegExp is safe. */
export function mayMatch(regex: RE2JS): (text: string) => boolean {
  const program = programOf(regex)
  for (const length of LITERAL_LENGTHS) {
    const literals = literalsOnEveryPath(program, length)
    if (!literals || literals.length > MOST_LITERALS) continue
    const source = literals.map((run) => run.map((step) => `\\u{${step.runes[0]?.toString(16)}}`).join('')).join('|')
    const native = new RegExp(source, literals.flat().some((step) => step.op === RUNE) ? 'iu' : 'u')
    return (text) => native.test(text)
  }
  return () => true
}

function literalsOnEveryPath({ inst, start }: Program, length: number): Instruction[][] | undefined {
  const literals = []
  const reached = new Set([start])
  for (const at of reached) {
    const step = inst[at]
    if (!step || step.op === FAIL) continue
    if (step.op === MATCH) return undefined
    const literal = []
    for (let next: Instruction | undefined = step; isOneCharacter(next); next = inst[next.out]) {
      if (literal.push(next) === LONGEST_LITERAL) break
    }
    if (literal.length >= length) literals.push(literal)
    else {
      reached.add(step.out)
      if (step.op === ALT || step.op === ALT_MATCH) reached.add(step.arg)
    }
  }
  return literals
}

function isOneCharacter(step: Instruction | undefined): step is Instruction {
  return step !== undefined && (step.op === RUNE1 || step.op === RUNE) && step.runes.length === 1
}

import type { TerminalState, Tone } from '../protocol.js'

const URGENCY: Tone[] = ['bad', 'waiting', 'busy', 'plain', 'good']

/** Of a larger run, the programs that went well are listed only in the run's own view. */
const SMALL_RUN = 6

/** The programs of a run, failures first. */
export function programsOf(run: string, terminals: readonly TerminalState[]): TerminalState[] {
  const programs = terminals.filter(({ outer }) => outer === run)
  return programs.sort((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone))
}

/** The newest terminal comes first, and the programs of a run stand below it. */
export function listed(terminals: readonly TerminalState[], shown: string): TerminalState[] {
  const newestFirst = terminals.filter(({ outer }) => !outer).reverse()
  return newestFirst.flatMap((terminal) => {
    const programs = programsOf(terminal.key, terminals)
    const isWorthARow = ({ key, tone }: TerminalState) =>
      programs.length <= SMALL_RUN || tone !== 'good' || key === shown
    return [terminal, ...programs.filter(isWorthARow)]
  })
}

// The help of the commands that work on a held terminal. Each fits 80 by 24, and begins with an example.
export interface TerminalHelp {
  usage: string
  summary: string
  example: string
  details?: string
}

const ANSWERING = `  --answer QUESTION=VALUE    QUESTION is whole words of it, singular or plural.
                             VALUE (text, yes, no, a label) replaces a default.
  --repeat QUESTION=VALUE    The same, every time that it is asked.
  --check QUESTION=A,B       Tick exactly these. Write \\, for a label's comma.
  --secret QUESTION=VARIABLE Answer from this variable, and mask the value.
  --edit FILE                Answer an editor. Also --replace OLD --with NEW.
  --defaults                 Other questions take the default that they show.`

const waiting = (usual: string) => `  --timeout 30s|5m|none      The longest wait. Default: ${usual}.
  --json                     Print fields. --max-output-tokens N sizes a page.`

const WAIT_FOR = '  --wait-for REGEX           Return once the output matches.'

const ESCAPE = '  --escape KEY               The key that leaves, in place of Ctrl+].'

const EXIT_CODES = 'Exit codes: 0 done or matched, 1 failed, 2 usage, 3 asks, 4 still running.'

export const TERMINAL_HELP: Record<string, TerminalHelp> = {
  exec: {
    usage: '[--name NAME] [OPTION]... -- COMMAND...',
    summary: 'Start a program on a terminal, and answer its questions.',
    example: 'exec --answer name=shop --defaults -- npx create-vue',
    details: `  --name NAME                For send and read. Otherwise a name is made.
${ANSWERING}
${WAIT_FOR}
${waiting('10s, with answers 45s')}
  --rows N, --cols N         The terminal's size. --encoding NAME is as in gbk.
  --no-attach                Do not hand you the keyboard at an open question.
${ESCAPE}
It prints a report with one page of the output. In a script, take "output" from
--json, and while "truncated" is true, get the next page with read NAME --json.
${EXIT_CODES}`,
  },
  send: {
    usage: 'NAME [TEXT] [OPTION]...',
    summary: 'Type TEXT and Enter, or other input. Wait for a question or the end.',
    example: 'send setup --select eu-west',
    details: `  --select LABEL             Choose from the open menu. Also --check A,B.
  --secret VARIABLE          Type its value at the open password prompt.
  --keys KEY...              Such as Down*3 Enter, Escape, Ctrl+C or F5.
  --type TEXT, --paste TEXT  Text without Enter: key by key, or in one piece.
  --click TEXT               Also --click-at ROW,COL, and --signal SIGINT.
${ANSWERING}
  --reuse-answers            Add the answers that the last command left unused.
${WAIT_FOR} Also --screen.
${waiting('10s, with answers 45s')}
After text or keys with no Enter, a pause in the output ends the wait too.
${EXIT_CODES}`,
  },
  read: {
    usage: 'NAME [OPTION]...',
    summary: 'Print new output, or wait for it.',
    example: "read dev --wait-for 'ready in' --timeout 1m",
    details: `${WAIT_FOR}
${waiting('10s')}
  --screen                   Also print the screen.
  --skip-unread              Pass over the pages that you have not read.
  --search REGEX             Find lines in all the output, read or not.
  --context N                With --search: lines around each match.

Without --wait-for or --timeout, it also returns at a pause in the output.
${EXIT_CODES}`,
  },
  resume: {
    usage: 'NAME [ANSWER] [OPTION]...',
    summary: 'Go on with the recipe of `run --name`, or wait for it.',
    example: 'resume deploy yes',
    details: `  --goto STEP                Go on at the step with this id.
${waiting('45s')}

Exit codes: 0 completed, 1 failed, 2 usage, 3 paused, 4 still running.`,
  },
  sessions: {
    usage: '[--json]',
    summary: 'List the terminals that are alive or have unread output.',
    example: 'sessions',
  },
  close: {
    usage: 'NAME... | --all [--json]',
    summary: 'End a program, and all else on its terminal.',
    example: 'close dev',
    details: '  --all                      Those that were started in or below this folder.',
  },
  attach: {
    usage: 'NAME [--escape KEY]',
    summary: "Take a program's keyboard on your own terminal, until Ctrl+].",
    example: 'attach setup',
    details: ESCAPE,
  },
  draft: {
    usage: 'NAME [--save RECIPE] [--json]',
    summary: 'Print a recipe that repeats what was typed.',
    example: 'draft setup --save new-shop',
    details: '  --save RECIPE              Write .dsh/recipes/RECIPE.yaml. Never overwrites.',
  },
  screenshot: {
    usage: 'NAME FILE',
    summary: 'Save a picture of the screen, as PNG or SVG by the ending of FILE.',
    example: 'screenshot dev screen.png',
  },
}

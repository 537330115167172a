import { TERMINAL_HELP } from './client/help.js'

interface Help {
  usage: string
  summary: string
  details?: string
}

const PARAMETERS = `  name=value          A parameter. Repeat it for a list; write name.KEY=value for a map.
  --file name=PATH    Fill a parameter from a file, or - for standard input. A list gets its lines.`

const HELP: Record<string, Help> = {
  run: {
    usage:
      'RECIPE [name=value ...] [--file name=PATH] [--secret param=ENV] [--json] [--capture NAME] [--quiet] [--cast FILE] [--escape KEY] [--name NAME]',
    summary: 'Run a recipe.',
    details: `${PARAMETERS}
  --secret param=ENV  Fill a parameter from the variable ENV, which the program does not inherit.
  --json              Print the result as one JSON object, and nothing else, on standard output.
  --capture NAME      Print that capture, and nothing else, on standard output.
  --quiet             Show neither the program's output nor progress.
  --cast FILE         Record the run as asciicast v2, with secrets masked.
  --escape KEY        The key that hands the keyboard back, in place of Ctrl+].
  --name NAME         Keep the terminal, so that \`resume NAME\` can go on after a pause. It takes
                      --timeout (45s by default), and not --capture, --quiet, --cast or --escape.

RECIPE may be - for standard input. On a terminal, a pause hands you the keyboard, and Ctrl+] hands it back.`,
  },
  list: { usage: '[QUERY] [--json]', summary: 'List the recipes, or those with these words.' },
  show: { usage: 'RECIPE [--json]', summary: "Show a recipe's parameters and captures." },
  check: { usage: 'RECIPE...', summary: 'Find errors and likely mistakes without running anything.' },
  graph: { usage: 'RECIPE', summary: "Print a recipe's state machine as Mermaid." },
  record: {
    usage: '[-o FILE] -- COMMAND...',
    summary: 'Use a program by hand, and get a recipe that does the same.',
    details: '  -o, --output FILE   Write the recipe to this new file, not to standard output.',
  },
  test: {
    usage: 'RECIPE --cast FILE [name=value ...] [--file name=PATH] [--expect name=value]',
    summary: 'Replay a recording against a recipe.',
    details: `${PARAMETERS}
  --cast FILE         A recording from \`run --cast\` or asciinema. Its secrets need no value.
  --expect name=value A capture must have this value. Repeat it for a list.

Exits 1 with the first difference when the recipe would type something else.`,
  },
  shells: { usage: '', summary: 'List the installed shells.' },
  mcp: {
    usage: '[--workspace DIR] [--allow-secret NAME]...',
    summary: 'Serve the agent tools over MCP on standard input and output.',
    details: `  --workspace DIR     Run commands, and look for project recipes, here and not in the current directory.
  --allow-secret NAME Let the agent use this environment variable as a secret, by name.`,
  },
  open: { usage: '', summary: 'Print the link to the live page of each MCP server and terminal.' },
  skill: { usage: '[--shell]', summary: 'Print the SKILL.md that teaches an agent the tools, or these commands.' },
}

export function describeCommand(name: string): string {
  const { usage, summary, details } = HELP[name] ?? TERMINAL_HELP[name] ?? {}
  const example = TERMINAL_HELP[name]?.example
  const synopsis = `Usage: dsh-expect ${name} ${usage}`.trimEnd()
  const opening = example ? [`Example: dsh-expect ${example}`, `${synopsis}\n${summary}`] : [synopsis, summary]
  return [...opening, details].filter(Boolean).join('\n\n')
}

export function describeCommands(): string {
  const commands = Object.entries({ ...TERMINAL_HELP, ...HELP }).map(
    ([name, { usage, summary }]) => `${`  ${name} ${usage}`.trimEnd()}\n      ${summary}`,
  )
  return `Usage: dsh-expect COMMAND ...

Drives interactive programs, by their questions or with YAML recipes.

${commands.join('\n')}

RECIPE is a name from \`list\`, or a path that ends in .yaml, .yml or .json.
Exit codes: 0 completed, 1 failed, 2 bad recipe or usage, 3 waits for input, 4 still running.
Also: dsh-expect COMMAND --help, dsh-expect --version.`
}

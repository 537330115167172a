import { prefixToolNames } from './index.js'

const SANDBOX =
  '- After a sandbox denial, start the same thing once more with `sandbox_permissions` and a `justification`.\n'

const GUIDE = `# Interactive programs

## Choose a tool

1. First try exec_command with \`answers\`, for the questions that you know or can guess. One call does them all, menus too:

   \`\`\`json
   { "cmd": "./setup", "answers": [{ "question": "Project name", "answer": "shop" },
     { "question": "Region", "answer": "eu-west" }, { "question": "Features", "check": ["database", "cdn"] },
     { "question": "Delete", "answer": "no" }, { "question": "password", "secret": "DB_PASSWORD" }] }
   \`\`\`

   \`question\` is whole words of the question or of a form's field, singular or plural; for a yes or no, quote its verb. \`answer\` is text,
   yes or no, or a menu's label; \`""\` takes the default. Entries apply in any order, each once unless \`repeat: true\`,
   and one that is never asked for does no harm. \`defaults: true\` takes the default of every other question. At a
   question with no entry the call returns \`waiting\`: go on with write_stdin, where \`reuse_answers: true\` keeps
   the entries that are left.
2. An editor is the question \`edit\`. \`answer\` is the whole new file, and \`replace: [{ old, new }]\` changes text that
   is there once. So a commit is one call, and a rebase is one or two.
3. For a full-screen program, look once, then send all the rest as \`steps\`, up to saving and quitting:
   \`[{ "click": "notes.txt" }, { "keys": ["F5"], "wait_for": "Copy" }, { "keys": ["Enter", "F10"] }]\`. Each is sent once
   the program has settled, and the first that fails ends the call. \`«…»\` marks what is highlighted, and later results
   have only the rows that changed. To see colours and layout, take a \`screenshot\` with manage_session.
4. For SSH, sudo, databases, REPLs and debuggers, query list_recipes. If a recipe fits, use run_recipe.
5. For captures, branches or loops, pass a short recipe as \`source\` to run_recipe.
6. To do it again later, draft_recipe with \`save: NAME\` turns what you typed into the recipe \`project/NAME\`.

## By hand

- A call returns when the program exits, waits for input or prints \`wait_for\` (a regex). For slow work give a long
  \`yield_time_ms\`. Never sleep, and never end your turn to wait.
- In \`chars\` a newline is Enter. In a menu use \`select: LABEL\` or \`check: [LABELS]\`, and \`keys\` such as
  \`["Down*3", "Enter"]\` only where those fail. \`screen: true\` shows every cell.
- For a password, pass the name of a configured secret as \`secret\`; list_recipes shows the names. If there is none,
  give write_stdin \`ask_user\` with your reason, and the user types it in private. Never ask for one in the chat.
- After \`[truncated]\`, write_stdin with no input gives the next page. \`skip_unread: true\` passes over the rest, and
  manage_session can \`search\` it.
- \`keep_shell: true\` keeps the directory and variables. Pass its \`job_id\` to exec_command for the next command.
- \`signal: SIGINT\` stops the foreground command. manage_session lists, peeks at, resizes and closes terminals.
- The user may take a terminal's keyboard. Your input is then refused, and a call with \`job_id\` alone waits for them.
${SANDBOX}
## When a run pauses

The program is still alive. Read the step, what it awaited, the prompt and the hint.

| reason | next |
|---|---|
| asked | run_recipe with \`job_id\` and \`answer\`; for a secret, \`job_id\` alone asks the user |
| unexpected_prompt | the same; or write_stdin, then run_recipe with \`job_id\` alone |
| no_option | write_stdin with \`select\` and one of the listed options, then run_recipe with \`job_id\` |
| timeout | run_recipe with \`job_id\` waits again; \`goto\` jumps to a step |
| echo_on | the secret would be shown: reach the real password prompt by hand, give \`secret\` or \`ask_user\`, then resume |
| manual_input | run_recipe with \`job_id\` |

## Write a recipe

\`\`\`yaml
params:
  region: { choices: [eu, us], default: eu }
  password: { secret: true }
spawn: [./deploy.sh, "\${{ region }}"]
handlers:
  - expect: { regex: '^FATAL: (?<why>.+)\\n' }
    fail: "deploy stopped: \${{ why }}"
steps:
  - expect: { text: "Password:", in: prompt }
    send: \${{ password }}
  - cases:
      - expect: "Overwrite? [y/N]"
        yield: { message: Overwrite the release?, into: overwrite, choices: [y, n] }
        send: \${{ overwrite }}
        again: true
      - expect: { regex: 'release (?<release>\\S+) is live' }
\`\`\`

- A step waits (\`expect\`, \`cases\`, \`sleep\`), keeps (\`capture\`, named groups), tells or asks (\`say\`, \`yield\`), acts
  (\`send\`, \`answer\`, \`select\`, \`check\`, \`type\`, \`paste\`, \`keys\`, \`click\`, \`signal\`), nests (\`steps\`, \`for_each\` with \`as\`,
  \`call\` with \`with\`), then goes (\`goto\`, \`again\`, \`fail\`, \`done\`). \`if\` and \`unless\` guard it. \`handlers\` apply
  during every wait.
- \`run: RECIPE\` runs another recipe on a terminal of its own. With \`for_each\` and \`parallel\`, it does many hosts at once.
- A pattern is literal text, \`{ text }\` or \`{ regex }\` (no lookahead or backreferences), \`{ exit: 0 }\` or
  \`{ idle: 500ms }\`. \`in\` is \`stream\`, \`prompt\` (the cursor's line), \`question\` (the open question) or \`screen\`.
- End a regex with something fixed, such as \`\\n\`, or it matches half a value. Quote text that has \`[\`, \`{\` or \`: \`.
- A step waits 30s unless \`timeout\` says otherwise. After the last step the program must exit with code 0;
  \`finish: keep\` leaves it open and \`finish: close\` ends it. Without \`spawn\`, a recipe runs on a live \`job_id\`.
- Fill a secret parameter by name: \`secrets: { password: PROD_SSH }\`.
- list_recipes with \`syntax: true\` gives the whole format.
`

export interface Skill {
  name: string
  description: string
  content: string
}

export function describeSkill({ toolPrefix = '', sandboxed = false } = {}): Skill {
  return {
    name: 'interactive-terminals',
    description: 'Drive programs that ask questions (SSH, installers, REPLs, menus), and write recipes for them.',
    content: prefixToolNames(sandboxed ? GUIDE : GUIDE.replace(SANDBOX, ''), toolPrefix),
  }
}

/** The skill as a `SKILL.md`, the file that most agents keep one in. */
export function skillFile(): string {
  const { name, description, content } = describeSkill()
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${content}`
}

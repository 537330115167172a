import type { SkillRegistration } from '@deepseek-ai/dsh-skill'
import { prefixToolNames } from '../tools/index.js'

const GUIDE = `# Interactive programs

## Choose a tool

1. list_recipes with a query. If one fits, run_recipe answers every prompt in one call.
2. If you know the prompts, pass a short recipe as \`source\` to run_recipe.
3. Otherwise start the program with exec_command and answer it with write_stdin.
4. To do it again later, draft_recipe turns what you typed into a recipe. Save it as \`.dsh/recipes/NAME.yaml\` in the
   workspace, and run it as \`project/NAME\`.

## By hand

- A call returns when the program exits, waits for input or prints \`wait_for\` (a regex). For slow work give a long
  \`yield_time_ms\`. Never sleep, and never end your turn to wait.
- In \`chars\` a newline is Enter. Menus take \`keys\`, such as \`["Down", "Enter"]\`; \`screen: true\` shows the screen.
- For a password, pass the name of a configured secret as \`secret\`. list_recipes shows the names.
- After \`[truncated]\`, write_stdin with no input gives the next page.
- \`keep_shell: true\` keeps the directory and variables. Pass its \`job_id\` to exec_command for the next command.
- \`signal: SIGINT\` stops the foreground command. manage_session lists, peeks at, resizes and closes terminals.
- After a sandbox denial, start the same thing once more with \`sandbox_permissions\` and a \`justification\`.

## When a run pauses

The program is still alive. Read the step, what it awaited, the prompt and the hint.

| reason | next |
|---|---|
| asked | run_recipe with \`job_id\` and \`answer\` |
| unexpected_prompt | the same; or write_stdin, then run_recipe with \`job_id\` alone |
| timeout | run_recipe with \`job_id\` waits again; \`goto\` jumps to a step |
| echo_on | the secret would be shown: reach the real password prompt by hand, type it with \`secret\`, then resume |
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

- A step waits (\`expect\` or \`cases\`), keeps (\`capture\`, named groups), tells or asks (\`say\`, \`yield\`), acts (\`send\`,
  \`type\`, \`paste\`, \`keys\`, \`signal\`), nests (\`steps\`, \`for_each\` with \`as\`, \`call\` with \`with\`), then goes (\`goto\`,
  \`again\`, \`fail\`, \`done\`). \`if\` and \`unless\` guard it. \`handlers\` apply during every wait.
- A pattern is literal text, \`{ text }\` or \`{ regex }\` (no lookahead or backreferences), \`{ exit: 0 }\` or
  \`{ idle: 500ms }\`. \`in\` is \`stream\`, \`prompt\` (the unfinished last line), \`screen\` or \`selection\` (a menu's row).
- End a regex with something fixed, such as \`\\n\`, or it matches half a value. Quote text that has \`[\`, \`{\` or \`: \`.
- A step waits 30s unless \`timeout\` says otherwise. After the last step the program must exit with code 0;
  \`finish: keep\` leaves it open and \`finish: close\` ends it. Without \`spawn\`, a recipe runs on a live \`job_id\`.
- Fill a secret parameter by name: \`secrets: { password: PROD_SSH }\`.
`

export function describeSkill(toolPrefix: string): SkillRegistration {
  return {
    name: 'interactive-terminals',
    description: 'Drive programs that ask questions (SSH, installers, REPLs, menus), and write recipes for them.',
    source: 'bundled',
    content: prefixToolNames(GUIDE, toolPrefix),
  }
}

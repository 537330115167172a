/** The `SKILL.md` for an agent that has only a shell tool. */
export const SHELL_SKILL = `---
name: interactive-terminals
description: Drive programs that ask questions (SSH, installers, REPLs, menus, editors) with the dsh-expect command.
---

# Interactive programs from a shell

\`dsh-expect\` runs a program on a real terminal that outlives your command. Give the answers that you know or can guess,
and one command does them all, menus too:

\`\`\`sh
dsh-expect exec --name setup --answer 'project name=shop' --check 'features=Router,Pinia' \\
  --secret password=DB_PASSWORD -- ./setup < /dev/null
\`\`\`

- Before \`=\` go whole words of the question, singular or plural. After it goes text, yes, no or a menu's label; nothing
  takes the default. To agree to a question that deletes, overwrites or skips, quote that word. Each answer is used once;
  \`--repeat\` is used every time. \`--defaults\` takes the default of every other question. \`--edit FILE\` answers
  an editor, as in \`git commit\`.
- \`--secret\` names an environment variable, never a value. If there is none, ask the user to run
  \`dsh-expect attach NAME\` and type it there. Never ask for a secret in the chat.
- No shell runs the command. For pipes or \`&&\`, write \`-- sh -c '...'\`.
- What it prints is a report with one page of the output, also at exit code 0. A script takes \`output\` from \`--json\`,
  and goes on with \`read NAME --json\` while \`truncated\` is true.
- Keep \`< /dev/null\` on \`exec\`: on a terminal it would wait for a person at an open question.

| exit code | meaning | next |
|---|---|---|
| 0 | it ended well, or \`--wait-for\` matched | |
| 1, 2 | it failed; bad usage or an unknown name | read the message |
| 3 | it asks something, which the output shows | \`send\` |
| 4 | it is still running | \`read NAME --timeout 1m\` |

\`\`\`sh
dsh-expect send setup 'some text'            # the text and Enter, added to what a prefilled field holds
dsh-expect send setup --answer port=8080     # replaces what the field holds; also --secret, --defaults and so on
dsh-expect send setup --reuse-answers        # goes on with the answers that are left, as after a time-out
dsh-expect send setup --select eu-west       # a menu; --check A,B for ticks
dsh-expect send setup --keys Down Down Enter # only where those fail; also --click TEXT and --signal SIGINT
dsh-expect exec --name dev --wait-for 'ready in' -- npm run dev
dsh-expect read dev                          # new output or the next page; also --screen and --wait-for
dsh-expect read dev --search error           # all the output so far
dsh-expect screenshot dev screen.png
dsh-expect sessions
dsh-expect close dev                         # close what you no longer need
\`\`\`

Never sleep: wait with \`--wait-for REGEX\` or \`--timeout\`. If your command is cut off, the program goes on, and \`read\`
has all of its output.

## Recipes

For SSH, sudo, databases, REPLs and debuggers, look for a recipe with \`dsh-expect list WORDS\` and \`dsh-expect show RECIPE\`.

\`\`\`sh
dsh-expect run ssh-run host=web1 commands=uptime --secret password=SSH_PASSWORD --name job
dsh-expect resume job yes                    # answers its pause; without an answer, it waits
dsh-expect draft setup --save new-shop       # what you typed becomes the recipe project/new-shop
\`\`\`

Every command has \`--help\`. If a sandbox ends or denies the terminals, tell the user that \`dsh-expect mcp\` serves the
same tools over MCP.
`

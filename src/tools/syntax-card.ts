/** The recipe format, for a model that has no other documentation. */
export const SYNTAX_CARD = `A recipe is YAML, like this one:

\`\`\`yaml
params:
  region: { choices: [eu, us], default: eu }
  password: { secret: true }
spawn: [./setup]
handlers:
  - expect: { regex: '^FATAL: (?<why>.+)\\n' }
    fail: "setup stopped: \${{ why }}"
steps:
  - expect: "Region"
    send: \${{ region }}
  - expect: { text: "Password:", in: prompt }
    send: \${{ password }}
  - cases:
      - expect: "Overwrite? [y/N]"
        yield: { message: Overwrite it?, into: overwrite, choices: [y, n] }
        send: \${{ overwrite }}
        again: true
      - expect: { regex: 'release (?<release>\\S+) is live' }
\`\`\`

Top level: steps; spawn (argv; leave it out to run on a live job_id, or if steps only run others), spawn_args, workdir, env, requires, rows, cols; params;
handlers (active during every wait), use (another recipe's handlers); timeout (each wait, 30s), deadline; finish: exit
(the default; needs code 0), keep or close; name, description, tags, version. For devices: encoding, enter (cr, lf,
crlf), newline: cr, echo: keep.
A parameter: type (string, text, path, integer, number, boolean, duration, list, map), default, required, choices,
pattern, secret, description.

A step has an id and does these in order, each optional:
- guard: if, unless (a name, { name: value } or { name: { regex: RE } })
- wait: expect, or cases (steps, of which the first to match runs), or sleep; timeout, on_timeout; patient (no pause at
  an unknown prompt)
- keep: capture or append (the text before the match), and a regex's named groups; secret: true hides them
- tell: say, hint; yield (pause and ask: message, into, choices, secret)
- act: send (text and Enter), type, paste, keys ([Down*3, Enter]), click (text), click_at ([row, col]), signal;
  delay, visible. By meaning: answer (text,
  yes, no or a label), select (a label), check (labels), answers and defaults (as in the tools). With editor: true at the top, an editor is the question
  "Edit PATH": answer (the whole file) or replace ([{ old, new }])
- nest: steps; for_each and as; call and with (a recipe on this terminal); run, with, parallel, retry: { times, delay }
  and on_fail: continue (a recipe on a terminal of its own; its failure is captured as failure)
- go: goto, again, fail, done; max, on_max

A pattern is literal text, { text }, { regex } (RE2: no lookahead or backreferences), { exit: 0 }, { signal: SIGINT } or
{ idle: 500ms }. Its "in" is stream (the default), prompt (the cursor's line), question, screen or selection; it also
takes ignore_case, and on a screen gone. End a regex with something fixed, such as \\n, or it matches half a value.
\${{ name }} inserts a parameter or capture, and \${{ name | shell }} quotes it (also json). Quote YAML text that has [, {
or ": ". Fill a secret parameter by name: secrets: { password: PROD_SSH }.`

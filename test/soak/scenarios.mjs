import assert from 'node:assert/strict'
import { fileURLToPath } from 'node:url'

export const PROGRAM = fileURLToPath(new URL('questions.sh', import.meta.url))

export const PROGRAMS_A_RUN = 2

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)
export const answerTo = (id, question) => `answer ${question} for ${id}`

const blockOf = (id, question, lines) =>
  upTo(lines)
    .map((line) => `${id}.${question} line ${line} é漢\n`)
    .join('')

const typedBy = (id, questions) => upTo(questions).reduce((text, each) => `${text}${answerTo(id, each)}\n`, '')

export function expectDialogue(run, { id, lines, questions, tty }) {
  for (const question of upTo(questions)) {
    const answer = `${answerTo(id, question)}\n`
    run.expected.typed += answer
    run.expected.output += `${blockOf(id, question, lines)}Question ${question}? ${tty ? answer : ''}`
  }
  run.expected.output += blockOf(id, questions + 1, lines)
}

/** Starts questions.sh in the way that `input` says, and answers it by hand. */
async function converse(run, plan, input) {
  const { id } = plan
  expectDialogue(run, plan)
  let result = await run.readOn(await run.call('exec_command', input))
  for (let question = 1; result.status === 'waiting'; question++) {
    result = await run.readOn(
      await run.call('write_stdin', { job_id: run.jobId, chars: `${answerTo(id, question)}\n` }),
    )
  }
  return result
}

const commandOf = ({ id, lines, questions }) => `sh '${PROGRAM}' ${id} ${lines} ${questions}`

/** Each says in `run.expected` what its program will print and read, and then drives it. */
export const SCENARIOS = {
  async byHand(run, plan) {
    const result = await converse(run, plan, { cmd: `exec ${commandOf(plan)}`, tty: plan.tty })
    if (!run.disturbed) assert.equal(result.exit_code, 0)
  },

  /** The end of the output is what a PTY loses most easily. */
  flood: (run, plan) => SCENARIOS.byHand(run, { ...plan, lines: 20 * plan.lines, questions: 0 }),

  /** The first call has no answer for the third question, so a program that asks it takes a second call. */
  async answers(run, plan) {
    const { id, questions } = plan
    expectDialogue(run, { ...plan, tty: true })
    const all = upTo(questions).map((each) => ({ question: `Question ${each}`, answer: answerTo(id, each) }))
    const first = { cmd: `exec ${commandOf(plan)}`, answers: all.slice(0, 2).reverse() }
    let result = await run.readOn(await run.call('exec_command', first))
    if (result.status === 'waiting' && !run.disturbed) {
      assert.match(result.question.text, /Question 3/)
      result = await run.readOn(await run.call('write_stdin', { job_id: run.jobId, answers: all.slice(2) }))
    }
    if (!run.disturbed) assert.equal(result.exit_code, 0)
  },

  async keptShell(run, plan) {
    const code = plan.lines % 100
    const cmd = `code=${code}; ${commandOf(plan)}`
    await converse(run, plan, { cmd, keep_shell: true, tty: plan.tty })
    if (run.disturbed) return
    const result = await run.call('exec_command', { job_id: run.jobId, cmd: '(exit $code)' })
    if (!run.disturbed) assert.equal(result.exit_code, code)
  },

  /** The recipe does not know the second question, so a run that gets there is handed over. */
  async recipe(run, { id, lines, questions }) {
    const known = upTo(questions).filter((question) => question !== 2)
    const steps = [
      ...known.map((each) => ({ expect: `Question ${each}?`, capture: `block${each}`, send: answerTo(id, each) })),
      { expect: { exit: 0 }, capture: `block${questions + 1}` },
    ]
    const source = JSON.stringify({
      spawn: ['sh', PROGRAM, id, `${lines % 100}`, `${questions}`],
      timeout: 'none',
      steps,
    })
    run.expected = { typed: typedBy(id, questions) }

    let result = await run.call('run_recipe', { source })
    if (result.status === 'yielded') {
      result = await run.call('run_recipe', { job_id: run.jobId, answer: answerTo(id, 2) })
    }
    if (run.disturbed) return
    assert.equal(result.status, 'completed', JSON.stringify(result))
    for (const { capture } of steps) {
      const block = blockOf(id, capture.slice('block'.length), lines % 100).trimEnd()
      assert.ok(result.captures[capture].endsWith(block), `${capture} lacks some of its output`)
    }
  },

  /** One recipe runs three programs, two at a time. Each must get its own answers, and give its own captures. */
  async severalPrograms(run, { id, lines, questions }) {
    const names = upTo(3).map((each) => `${id}-${each}`)
    const name = '${{ name }}'
    const program = {
      spawn: ['sh', PROGRAM, name, `${1 + (lines % 100)}`, `${questions}`],
      timeout: 'none',
      steps: [
        ...upTo(questions).map((each) => ({ expect: `Question ${each}?`, send: answerTo(name, each) })),
        { expect: { exit: 0 }, capture: 'last' },
      ],
    }
    const source = JSON.stringify({
      params: { names: { type: 'list' } },
      steps: [{ for_each: 'names', as: 'name', parallel: PROGRAMS_A_RUN, run: program }],
    })
    run.expected = { typedBy: Object.fromEntries(names.map((each) => [each, typedBy(each, questions)])) }

    const result = await run.call('run_recipe', { source, params: { names } })
    if (run.disturbed) return
    assert.equal(result.status, 'completed', JSON.stringify(result))
    const blocks = names.map((each) => blockOf(each, questions + 1, 1 + (lines % 100)).trimEnd())
    assert.deepEqual(result.captures.last, blocks)
  },

  /** It ends with input still queued, which must not reach the next terminal to get its descriptor. */
  async deaf(run, { id, tty }) {
    run.expected.output = 'deaf\n'
    const cmd = `${tty ? 'stty -icanon -echo; ' : ''}echo deaf; exec sleep 0.5`
    const result = await run.call('exec_command', { cmd, tty, wait_for: 'deaf\\n' })
    if (result.status === 'exited') return
    await run.readOn(await run.call('write_stdin', { job_id: run.jobId, chars: `stray from ${id} `.repeat(20_000) }))
  },

  /** Only SIGKILL ends these, and one has left the terminal's session. */
  async stubborn(run, { tty }) {
    run.expected.output = 'stubborn\n'
    // The job is ended through the terminal, so only a close may end that.
    run.mayBeKilled = false
    const cmd = `trap '' HUP TERM; nohup sleep 1000 >/dev/null 2>&1 & sleep 1000 & echo stubborn; wait`
    await run.call('exec_command', { cmd, tty, wait_for: 'stubborn\\n' })
  },
}

import type { Fallback, Recipe, Step } from '../recipe/types.js'
import { guardHolds } from '../recipe/values.js'
import { acts } from './act.js'
import { enterCall } from './call.js'
import { describePattern } from './candidates.js'
import { Failure } from './failure.js'
import { planFinish } from './finish.js'
import { fire, pauseAtLimit, textOf } from './fire.js'
import { Frame } from './frame.js'
import { edgeFrom, Graph, type Loose, link } from './graph.js'
import { describeGuard, describeParts, labelOf, shorten } from './labels.js'
import { Loop, mentionsEntry } from './loop.js'
import { type JumpCause, type Role, Site } from './site.js'
import type { Edge, State } from './state.js'
import { beginWait, expireWait, type Handler, markRound } from './wait.js'

/** A recipe's states, with every call and pack written out. */
export interface Plan {
  root: Frame
  initial: State
  states: readonly State[]
  handlers: readonly Handler[]
  /** Where a `goto` to each id leads. */
  entries: ReadonlyMap<string, Entrance>
}

export interface Entrance {
  state: State
  /** What the step is inside. */
  around: Site | undefined
}

/** Where a list of steps stands. */
interface Setting {
  frame: Frame
  parent: Site | undefined
  /** In the order in which they win a tie. */
  handlers: readonly Handler[]
  /** Collects the edges of `done`. */
  done: Edge[]
  again?: (from: Loose) => void
}

export function planOf(recipe: Recipe, attached: boolean): Plan {
  return new Planner().plan(recipe, attached)
}

class Planner {
  readonly #graph = new Graph()
  readonly #handlers: Handler[] = []
  readonly #steps: Site[] = []
  readonly #entries = new Map<string, Entrance>()
  readonly #jumps: { from: Loose; site: Site; cause: JumpCause; id: string }[] = []

  plan(recipe: Recipe, attached: boolean): Plan {
    const root = new Frame(recipe)
    const start: Edge = { label: '' }
    const { exits, handlers } = this.#recipe([start], root, undefined, [])
    const finish = planFinish(this.#graph, exits, { root, attached, handlers, steps: this.#steps })
    if (!this.#entries.has('finish')) this.#entries.set('finish', { state: finish, around: undefined })
    for (const { from, site, cause, id } of this.#jumps) {
      const { state, around } = this.#entries.get(site.frame.prefix + id) as Entrance
      const jump = { around, taken: 0 }
      site.jumps.set(cause, jump)
      link(from, state, ({ stack }) => {
        jump.taken++
        stack.unwindTo(around)
      })
    }
    const { states } = this.#graph
    return { root, initial: start.target as State, states, handlers: this.#handlers, entries: this.#entries }
  }

  #recipe(from: Loose, frame: Frame, parent: Site | undefined, inherited: readonly Handler[]) {
    const own = this.#handlersOf(frame, parent)
    const setting: Setting = { frame, parent, handlers: [...own, ...inherited], done: [] }
    const exits = this.#list(from, frame.recipe.steps, setting)
    for (const handler of own) this.#handler(handler, setting)
    return { exits: [...exits, ...setting.done], handlers: setting.handlers }
  }

  #handlersOf(frame: Frame, parent: Site | undefined): Handler[] {
    const { recipe, prefix } = frame
    const packs = recipe.use.map((inclusion, index) => {
      const { name } = inclusion.recipe
      const repeated = recipe.use.findIndex((other) => other.recipe.name === name) < index
      return new Frame(inclusion.recipe, `${prefix}${name}${repeated ? `.${index + 1}` : ''}/`, {
        by: 'use',
        frame,
        inclusion,
      })
    })
    return [
      ...recipe.handlers.map((step) => ({ site: new Site(step, 'handler', frame, parent) })),
      ...packs.flatMap((pack) => this.#handlersOf(pack, parent)),
    ]
  }

  #handler(handler: Handler, outer: Setting): void {
    const { site } = handler
    const start: Edge = { label: '' }
    const returns: Edge[] = []
    const again = (from: Loose) => void returns.push(...from)
    again(this.#afterWait([start], site, { ...outer, frame: site.frame, parent: site, again }, again, true))
    handler.entry = start.target as State
    this.#handlers.push(handler)
    if (returns.length === 0) return
    const back = this.#graph.add(returns, site, 'back to the wait', (visit) => visit.jump(handler.returnTo as State))
    this.#entries.set(site.ref.id, { state: back, around: site })
  }

  #list(from: Loose, steps: readonly Step[], setting: Setting): Loose {
    let loose = from
    for (const step of steps) {
      const start: Edge = { label: '' }
      loose = this.#step([...loose, start], step, setting)
      this.#entries.set(setting.frame.prefix + step.id, { state: start.target as State, around: setting.parent })
    }
    return loose
  }

  /** With `steps` or `call`, only they repeat, unless the step's other parts need the entry too. */
  #step(from: Loose, step: Step, setting: Setting): Loose {
    const { forEach, if: when, unless, goto, done, ...rest } = step
    const guardsEntry = mentionsEntry(step, 'guard')
    const nestRepeats = (step.steps || step.call) && !guardsEntry && !mentionsEntry(step, 'rest')
    if (!forEach || nestRepeats) return this.#single(from, step, setting)
    const bare = { id: step.id, place: step.place }
    const decision = {
      ...(when && { if: when }),
      ...(unless && { unless }),
      ...(goto && { goto }),
      ...(done && { done }),
    }
    const body = guardsEntry ? { ...rest, ...decision } : rest
    return this.#single(from, { ...bare, ...(!guardsEntry && decision), forEach, steps: [body] }, setting)
  }

  #single(from: Loose, step: Step, outer: Setting): Loose {
    const site = this.#site(step, 'step', outer)
    this.#steps.push(site)
    const past: Edge[] = []
    let loose = from
    if (step.if || step.unless) {
      const guard = this.#graph.add(loose, site, labelOf(site, describeGuard(step)), (visit) =>
        visit.emit(guardHolds(step, site.lookup) ? 'yes' : 'no'),
      )
      loose = [edgeFrom(guard, 'yes', 'yes')]
      past.push(edgeFrom(guard, 'no', 'no'))
    }
    const skip = (edges: Loose) => void past.push(...edges)
    const setting = { ...outer, parent: site }
    const waits = Boolean(step.expect ?? step.cases)
    if (waits) loose = this.#wait(loose, site, setting, skip)
    return [...this.#afterWait(loose, site, setting, skip, !waits && !step.forEach && !step.call), ...past]
  }

  /** Also points the `again` of `setting` at this wait. */
  #wait(from: Loose, site: Site, setting: Setting, skip: (from: Loose) => void): Loose {
    const { step } = site
    const own = step.cases?.map((each) => this.#site(each, 'case', setting)) ?? [site]
    const wait = { site, own, handlers: setting.handlers, steps: this.#steps }
    const label = labelOf(site, step.expect ? `expect ${shorten(describePattern(step.expect))}` : 'wait')
    const state = this.#graph.add(from, site, label, (visit, context) => beginWait(wait, visit, context))
    state.timeout = { ms: () => site.timeoutMs, expire: (context) => expireWait(site, context) }
    this.#fallback(state, 'timeout', step.onTimeout, skip)
    const againAs = (wholeStep: boolean) => (edges: Loose) =>
      void link(edges, state, (context) => markRound(site, wholeStep, context))
    setting.again = againAs(true)
    if (!step.cases) return [edgeFrom(state, '0', '')]
    return own.flatMap((each, index) => {
      this.#entries.set(each.ref.id, { state, around: site })
      const edge = edgeFrom(state, String(index), describeCase(each.step))
      return this.#afterWait([edge], each, { ...setting, parent: each, again: againAs(false) }, skip, false)
    })
  }

  /** Tell, ask, act, nest and go. `skip` takes the edge of `on_max: continue`. */
  #afterWait(from: Loose, site: Site, setting: Setting, skip: (from: Loose) => void, needsState: boolean): Loose {
    const { step } = site
    const overtaken: Edge[] = []
    let loose = from
    const counts = step.max ?? step.again ?? step.goto
    if (counts || step.say || step.hint || step.yield || acts(step) || (needsState && !isOnlyFail(step, site.role))) {
      const label = labelOf(site, describeParts(step) || (step.again ? 'again' : step.goto ? `goto ${step.goto}` : ''))
      const state = this.#graph.add(loose, site, label, (visit, context) => fire(site, visit, context))
      state.urgent = Boolean(step.expect ?? step.cases)
      loose = [edgeFrom(state, 'next', '')]
      overtaken.push(edgeFrom(state, 'skip', undefined))
      this.#fallback(state, 'max', step.onMax, skip)
      if (step.onMax === 'yield') {
        const limit = this.#graph.add([edgeFrom(state, 'max', 'max')], site, 'yield', (visit, context) =>
          pauseAtLimit(site, visit, context),
        )
        link([edgeFrom(limit, 'next', 'resume')], state)
        overtaken.push(edgeFrom(limit, 'skip', undefined))
      }
    }
    loose = step.forEach && site.role === 'step' ? this.#loop(loose, site, setting) : this.#nest(loose, step, setting)
    return this.#go([...loose, ...overtaken], site, setting)
  }

  #loop(from: Loose, { step }: Site, setting: Setting): Loose {
    const site = this.#site(step, 'loop', setting)
    const loop = new Loop(site, setting.handlers)
    const label = labelOf(site, `for_each ${step.forEach?.list}`)
    const state = this.#graph.add(from, site, label, (visit, context) =>
      visit.emit(loop.advance(context) ? 'next' : 'end'),
    )
    link(this.#nest([edgeFrom(state, 'next', 'each')], step, { ...setting, parent: site }), state)
    return [edgeFrom(state, 'end', 'end')]
  }

  #nest(from: Loose, step: Step, setting: Setting): Loose {
    const inclusion = step.call
    if (!inclusion) return this.#list(from, step.steps ?? [], setting)
    const { frame, parent } = setting
    const site = this.#site(step, 'call', setting)
    const callee = new Frame(inclusion.recipe, `${site.ref.id}/`, { by: 'call', frame, inclusion })
    site.callee = callee
    const label = labelOf(site, `call ${inclusion.recipe.name}`)
    const state = this.#graph.add(from, parent as Site, label, (visit, context) => {
      context.announce(site.ref)
      enterCall(site, context)
      visit.emit('next')
    })
    return this.#recipe([edgeFrom(state, 'next', '')], callee, site, setting.handlers).exits
  }

  #go(from: Loose, site: Site, setting: Setting): Loose {
    const { goto, again, done, fail } = site.step
    if (goto) this.#jumps.push({ from, site, cause: 'goto', id: goto })
    else if (again) setting.again?.(from)
    else if (done) setting.done.push(...from)
    else if (!fail) return from
    else {
      this.#graph.add(from, site, labelOf(site, `fail ${shorten(fail.source)}`), (_, context) => {
        context.announce(site.ref)
        throw new Failure('fail', textOf(fail, site.lookup))
      })
    }
    return []
  }

  #fallback(state: State, cause: JumpCause, to: Fallback | undefined, skip: (from: Loose) => void): void {
    if (to !== 'continue' && typeof to !== 'object') return
    const from = [edgeFrom(state, cause, cause)]
    if (to === 'continue') skip(from)
    else this.#jumps.push({ from, site: state.site, cause, id: to.goto })
  }

  #site(step: Step, role: Role, { frame, parent }: Setting): Site {
    return new Site(step, role, frame, parent)
  }
}

function isOnlyFail(step: Step, role: Role): boolean {
  return step.fail !== undefined && !step.steps && !step.call && (role === 'handler' || step.capture === undefined)
}

export function describeCase(step: Step): string {
  return [step.expect && shorten(describePattern(step.expect)), describeGuard(step)].filter(Boolean).join(' ')
}

import { indexOfOption, labelsOf, sameOption } from '../labels.js'
import type { List, Option } from '../layout/reading.js'
import type { Attempt } from '../looks/look.js'
import { AFTER_DOUBT_MS } from '../timing.js'
import { tidy } from '../words/text.js'

type Arrow = 'Up' | 'Down'

/** The options that can have the focus, from top to bottom. */
export interface Survey {
  options: Option[]
  /** The focus goes round from the last to the first. */
  wraps: boolean
  /** The walk was not ended early. */
  complete: boolean
  /** The labels of those that the focus passed over, such as an option that is disabled. */
  skipped?: string[] | undefined
}

const MOST_OPTIONS = 3000
const OPPOSITE = { Up: 'Down', Down: 'Up' } as const

/** A key that seemed to do nothing has arrived after all. */
class LateKey extends Error {}

/**
 * Moves the focus of a list. An arrow that shows no effect may have met the end of the list, or still be on its way.
 * Keys arrive in order, so it is known to have arrived once the opposite arrow is seen to move the focus.
 */
export class ListWalker {
  readonly #attempt: Attempt
  #unseen: Arrow | undefined
  #lastArrow: Arrow | undefined
  /** The focus has followed an arrow, so its mark is no decoration. */
  #hasMoved = false
  /** The option that is known to have the focus, in a list that does not show it. */
  #hiddenFocus: string | undefined
  #surveyed: readonly Option[] = []

  constructor(attempt: Attempt) {
    this.#attempt = attempt
    const { input, unseen } = attempt.earlier
    const arrow = unseen ? /\x1b[[O]([AB])$/.exec(input)?.[1] : undefined
    this.#unseen = arrow ? (arrow === 'A' ? 'Up' : 'Down') : undefined
  }

  get list(): List | undefined {
    const list = this.#attempt.widget?.list
    return list && this.#hiddenFocus ? { ...list, focus: indexOfOption(list.options, this.#hiddenFocus) } : list
  }

  get focused(): Option | undefined {
    return this.list?.options[this.list.focus ?? -1]
  }

  /** No arrow can still be on its way, or none would have anywhere to go. */
  get isAtRest(): boolean {
    return !this.#unseen || this.list?.options.length === 1
  }

  /** An option may show a note only in focus. That is told from another option by those that were surveyed. */
  isOn({ label }: Option): boolean {
    const focused = tidy(this.focused?.label ?? '')
    const [only, another] = this.#surveyed.filter((option) => sameOption(option.label, focused))
    return focused === tidy(label) || (only?.label === label && !another)
  }

  /** Moves the focus over every option, since a list may scroll without showing it. `isEnough` can end that early. */
  async survey(isEnough?: (inView: readonly Option[]) => boolean): Promise<Survey> {
    await this.#findFocus()
    const { options, inView, disabled } = this.list as List
    if (inView === 'all' || isEnough?.(options))
      return { options, wraps: false, complete: inView === 'all', skipped: disabled }
    for (let tries = 1; ; tries++) {
      try {
        return await this.#walk(isEnough)
      } catch (error) {
        if (!(error instanceof LateKey)) throw error
        if (tries === 3) throw this.#attempt.notTaken('the focus does not follow the arrow keys')
        await this.#attempt.settle(AFTER_DOUBT_MS, 3 * AFTER_DOUBT_MS)
        // What was seen was an earlier key's effect, so the last one may still be coming.
        this.#unseen = this.#lastArrow
      }
    }
  }

  /** Moves the focus to an option of the survey, by the shorter way. */
  async moveTo({ options, wraps }: Survey, target: Option): Promise<void> {
    this.#surveyed = options
    const lost = () => this.#attempt.notTaken(`the arrow keys did not bring the focus to "${target.label}"`)
    // A list that takes no arrows may move its focus by the key that stands before an option.
    const hotKey = this.#unseen && !this.#hasMoved && !this.isOn(target) && /^(\w)\) /.exec(target.label)?.[1]
    if (hotKey && (await this.#attempt.press(hotKey, () => this.isOn(target)))) this.#unseen = undefined
    const isProved = this.#hasMoved || this.#attempt.asked.evidence !== 'colour' || !this.isOn(target)
    if (!this.isAtRest || !isProved) {
      const arrow = this.#unseen ? OPPOSITE[this.#unseen] : this.list?.focus === 0 ? 'Down' : 'Up'
      if (!(await this.#step(arrow, 'must').catch(ignoreLateKey))) throw lost()
    }
    const distance = options.indexOf(target) - indexOfOption(options, this.focused?.label ?? '')
    const around = wraps && Math.abs(distance) > options.length / 2
    const arrow = distance > 0 !== around ? 'Down' : 'Up'
    for (let steps = 0; !this.isOn(target); steps++) {
      if (steps > options.length || !(await this.#step(arrow, 'must'))) throw lost()
    }
  }

  /** Ticks or unticks the option in focus. Some lists then move the focus on. */
  async setTick(ticked: boolean): Promise<void> {
    const { label, ticked: was } = this.focused as Option
    if (!!was === ticked) return
    const seen = () => {
      const options = this.list?.options ?? []
      const option = options[indexOfOption(options, label)]
      return !!option && !!option.ticked === ticked
    }
    const { tickKey = 'Space' } = this.#attempt.asked.list ?? {}
    const key = tickKey === 'Right' && !ticked ? 'Left' : tickKey
    if (!(await this.#attempt.press(key, seen)))
      throw this.#attempt.notTaken(`${key} did not ${ticked ? 'tick' : 'untick'} "${label}"`)
  }

  async #findFocus(): Promise<void> {
    // Some lists have no focus until the first arrow key.
    if (!this.focused) await this.#attempt.tryKey('Down', () => !!this.focused)
    if (!this.focused && this.#attempt.asked.kind === 'check') await this.#revealFocus()
    if (!this.focused) throw this.#attempt.notTaken('the list does not show which option has the focus')
  }

  async #walk(isEnough: ((inView: readonly Option[]) => boolean) | undefined): Promise<Survey> {
    // The focus starts near the top. A search goes down from there, and a whole walk is shorter if it goes up first.
    const first = isEnough ? 'Down' : 'Up'
    if (this.#unseen === first) await this.#step(OPPOSITE[first], 'may')
    const start = this.list as List
    const seen = [this.focused as Option]
    const inOrder = () => (first === 'Down' ? seen : seen.toReversed())
    const shown = new Set(labelsShown(start))
    const skipped = () => [...shown].filter((label) => indexOfOption(seen, label) < 0)
    for (const arrow of [first, OPPOSITE[first]] as const) {
      while (await this.#step(arrow, 'may')) {
        const list = this.list as List
        for (const label of labelsShown(list)) shown.add(label)
        if (isEnough?.(list.options)) return { options: list.options, wraps: false, complete: false }
        // A list that had an end on one side cannot go round on the other.
        if (arrow !== first && looksAlike(start, list)) throw new LateKey()
        if (looksAlike(start, list))
          return {
            options: beginningWith(seen[0] as Option, inOrder()),
            wraps: true,
            complete: true,
            skipped: skipped(),
          }
        if (seen[arrow === first ? 'push' : 'unshift'](this.focused as Option) > MOST_OPTIONS)
          throw this.#attempt.notTaken(`the list has more than ${MOST_OPTIONS} options`)
      }
      // The way back must show the same options. At the second end, its first step is proof enough.
      for (const option of arrow === first ? seen.slice(0, -1).reverse() : seen.slice(1, 2)) {
        if (!(await this.#step(OPPOSITE[arrow], 'must')) || !this.isOn(option)) throw new LateKey()
      }
    }
    // Where the arrows move nothing, only the options in view are known.
    if (seen.length < start.options.length && !this.#hasMoved)
      return { options: start.options, wraps: false, complete: false }
    return { options: inOrder(), wraps: false, complete: true, skipped: skipped() }
  }

  /** Whether the arrow moved the focus. */
  async #step(arrow: Arrow, expectation: 'must' | 'may'): Promise<boolean> {
    const attempt = this.#attempt
    const [before, unseen] = [this.list as List, this.#unseen]
    this.#lastArrow = arrow
    const moved = () => !!this.focused && hasMoved(before, this.list as List)
    if (this.#hiddenFocus !== undefined) {
      await attempt.type({ kind: 'keys', keys: [arrow] })
      if (await this.#revealFocus()) return moved()
    }
    // Past its last option, a dialog may move on to its buttons.
    const hasLeft = () => !this.focused && attempt.view.widget?.buttons?.focus !== undefined
    const isSeen = await attempt[expectation === 'must' ? 'press' : 'tryKey'](arrow, () => moved() || hasLeft())
    this.#unseen = isSeen ? undefined : arrow
    if (!isSeen && this.focused) return false
    if (!this.focused) {
      if (hasLeft() && (await attempt.press(OPPOSITE[arrow], () => !!this.focused))) return false
      throw attempt.notTaken(`after ${arrow}, the list no longer shows a focus`)
    }
    if (unseen && !isNextTo(before, this.list as List, arrow)) throw new LateKey()
    this.#hasMoved = true
    return true
  }

  /** Without colours, a list of check boxes may not show its focus. Turning the tick over and back does. */
  async #revealFocus(): Promise<boolean> {
    this.#hiddenFocus = undefined
    const [there, back] = [await this.#turnTick(), await this.#turnTick()]
    // The first turn is missed if the option has only just scrolled into view.
    if (back && (!there || sameOption(there.label, back.label))) this.#hiddenFocus = back.label
    return this.#hiddenFocus !== undefined
  }

  /** The one option whose tick the key changed. */
  async #turnTick(): Promise<Option | undefined> {
    const before = this.list?.options ?? []
    const turned = () =>
      (this.list?.options ?? []).filter(({ label, ticked }) => before[indexOfOption(before, label)]?.ticked === !ticked)
    await this.#attempt.press(this.#attempt.asked.list?.tickKey ?? 'Space', () => turned().length > 0)
    return turned().length === 1 ? turned()[0] : undefined
  }
}

/** A list that goes round has no first option of its own. */
function beginningWith(option: Option, round: readonly Option[]): Option[] {
  const index = round.indexOf(option)
  return [...round.slice(index), ...round.slice(0, index)]
}

function ignoreLateKey(error: unknown): false {
  if (error instanceof LateKey) return false
  throw error
}

const labelsShown = ({ options, disabled = [] }: List): string[] => [...labelsOf(options), ...disabled]

const labelInFocus = ({ options, focus }: List): string => tidy(options[focus ?? -1]?.label ?? '')

/** A list may scroll first and move its highlight after that, so a new place counts only between twins. */
function hasMoved(before: List, now: List): boolean {
  if (labelInFocus(before) !== labelInFocus(now)) return true
  return before.focus !== now.focus && tidy(before.options[now.focus ?? -1]?.label ?? '') === labelInFocus(now)
}

/** Whether the focus has gone the arrow's way, and not round to the far end. */
function isNextTo(before: List, now: List, arrow: Arrow): boolean {
  const to = indexOfOption(before.options, labelInFocus(now))
  const from = indexOfOption(now.options, labelInFocus(before))
  if (to < 0 && from < 0) return before.focus === (arrow === 'Up' ? 0 : before.options.length - 1)
  const distance = (to >= 0 ? to - (before.focus ?? 0) : (now.focus ?? 0) - from) * (arrow === 'Down' ? 1 : -1)
  return distance === 1 || (distance > 1 && distance < before.options.length - 1)
}

/** Two views of a list have the same option in focus if they agree on all its neighbours that both show. */
function looksAlike(one: List, other: List): boolean {
  const shift = (other.focus ?? 0) - (one.focus ?? 0)
  return one.options.every(({ label }, index) => {
    const twin = other.options[index + shift]
    return !twin || (index === one.focus ? tidy(label) === tidy(twin.label) : sameOption(label, twin.label))
  })
}

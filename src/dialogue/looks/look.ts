import type { Input, Terminal } from '../../terminal/types.js'
import type { Reading, Screen } from '../layout/reading.js'
import type { Refused } from '../outcome.js'
import type { Program } from '../types.js'

/** One kind of widget: how to recognise it on a screen, and how to make it show an answer. */
export interface Look {
  read(screen: Screen): Widget | undefined
  /**
   * Makes the widget show the answer, and does not press Enter. Resolves to what the gate must see before it does.
   * Throws `Refused` where the answer does not fit.
   */
  drive(attempt: Attempt, answer: Answer): Promise<Goal>
}

/** Text, a yes or no, or a label. A list is the labels to tick. */
export type Answer = string | readonly string[]

export interface Goal {
  /** The answer as the widget names it, such as an option's label. */
  given: Answer
  /** Whether the screen shows it. Left out where the program has taken the answer already, so no Enter is needed. */
  isShown?: (() => boolean) | undefined
  /** Runs after the gate's Enter, for a widget that needs more than that. */
  afterEnter?: (() => Promise<void>) | undefined
}

/** A question as a look has read it. */
export interface Widget extends Reading {
  look: Look
  /** The widgets that a dialog or a form is made of, and which of them has the keyboard. */
  parts?: { widgets: Widget[]; focus: number | undefined } | undefined
}

/** One try at one question: it presses keys, and looks at what they did. */
export interface Attempt {
  readonly terminal: Terminal
  /** The widget as it was at the start. */
  readonly asked: Widget
  /** The widget as it was last seen, while it is the same question. */
  readonly widget: Widget | undefined
  /** The screen as it was last seen, with whatever widget is on it. */
  readonly view: View
  readonly ended: boolean
  /** The answer is a secret. */
  readonly secret: boolean
  /** What somebody had typed at this question before, and `unseen` if nothing has come back for it. */
  readonly earlier: { input: string; unseen: boolean }
  readonly recordedKeys: Program['recordedKeys']
  type(input: Input): Promise<void>
  /** Presses a key that must have an effect, and says whether `seen` came true. If not, the key may still be coming. */
  press(key: string, seen: () => boolean): Promise<boolean>
  /** The same with less patience, for a key that may do nothing, as an arrow does at the end of a list. */
  tryKey(key: string, seen: () => boolean): Promise<boolean>
  /** Waits for the effect of what was typed. */
  until(seen: () => boolean, expectation?: 'must' | 'may'): Promise<boolean>
  /** Lets the program finish what it is doing, and looks again. */
  settle(leastQuietMs?: number, longestMs?: number): Promise<void>
  /** The gate: presses Enter if the goal is shown once the widget has settled. */
  confirm(goal: Goal): Promise<void>
  /** Goes on at another widget that has taken this one's place. */
  at(widget: Widget, secret?: boolean): Attempt
  /** Goes on inside one of this widget's parts. */
  part(index: number, secret?: boolean): Attempt
  /** The error to throw when the keys did not have their effect. */
  notTaken(why: string): Refused
}

export interface View {
  screen: Screen
  widget: Widget | undefined
}

/** Makes a widget of what a look has read. */
export const widgetOf = (look: Look, reading: Reading | undefined): Widget | undefined =>
  reading && { ...reading, look }

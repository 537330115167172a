import { US } from '../contenders.mjs'
import { atMost } from '../targets.mjs'
import { EDITOR_TASKS } from './editor-tasks.mjs'
import { PROGRAM_TASKS, WIZARD_TASKS } from './question-tasks.mjs'
import { RECIPE_TASKS } from './recipe-tasks.mjs'
import { SCREEN_TASKS } from './screen-tasks.mjs'
import { withTmux, withTmuxBlind } from './tmux.mjs'
import { BLIND, KEYS, TMUX, totalOf } from './total.mjs'
import { inOneCall, withKeys, withRecipe } from './ways.mjs'

const ways = { [US]: inOneCall, [KEYS]: withKeys, [TMUX]: withTmux, [BLIND]: withTmuxBlind }

/** The target that the total `key` of the way `ours` is at most `limit` times that of `theirs`. */
const share = (work, key, ours, limit, theirs) => (tasks) => {
  const { count, costs } = totalOf(tasks)
  const target = atMost(limit, costs[ours][key] / costs[theirs][key], theirs)
  return { work, ...target, met: target.met && count === tasks.length }
}

export const AGENT_ROWS = {
  wizards: { tasks: WIZARD_TASKS, ways, rounds: 5, target: share('time of the wizards', 'seconds', US, 1.75, BLIND) },
  programs: { tasks: PROGRAM_TASKS, ways, rounds: 3 },
  editors: { tasks: EDITOR_TASKS, ways, rounds: 5 },
  screens: {
    tasks: SCREEN_TASKS,
    ways,
    rounds: 3,
    target: share('bytes of full screens, by keys', 'bytes', KEYS, 0.8, TMUX),
  },
  recipes: { tasks: RECIPE_TASKS, ways: { ...ways, [US]: withRecipe }, rounds: 1 },
}

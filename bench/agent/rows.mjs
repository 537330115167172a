import { PROGRAM_TASKS, WIZARD_TASKS } from './new-tasks.mjs'
import { withTmux, withTmuxBlind, withTuistory } from './peers.mjs'
import { RECIPE_TASKS } from './recipe-tasks.mjs'
import { afterALook, byHand, byHandForDraft, withAnswers, withDraft, withRecipe, withReleasedRecipe } from './ways.mjs'

export const ANSWERS = '`answers`'
export const LOOK = 'a look, then `answers`'
export const BY_HAND = 'by hand'
export const DRAFT = 'a saved draft'
export const RECIPE = 'a recipe'
export const RELEASED_RECIPE = "the first release's recipe"
export const TMUX = 'tmux'
export const BLIND = 'tmux, blind'
export const TUISTORY = 'tuistory'

/** `rounds` is for the two ways whose times a target compares closely. */
const withoutRecipe = (rounds) => [
  { name: ANSWERS, way: withAnswers, rounds },
  { name: LOOK, way: afterALook },
  { name: BY_HAND, way: byHandForDraft },
  { name: DRAFT, way: withDraft },
  { name: TMUX, way: withTmux },
  { name: BLIND, way: withTmuxBlind, rounds },
  { name: TUISTORY, way: withTuistory },
]

const WITH_RECIPE = [
  { name: RECIPE, way: withRecipe },
  { name: RELEASED_RECIPE, way: withReleasedRecipe },
  { name: BY_HAND, way: byHand },
  { name: TMUX, way: withTmux },
  { name: BLIND, way: withTmuxBlind },
]

export const AGENT_ROWS = {
  wizards: { tasks: WIZARD_TASKS, ways: withoutRecipe(3) },
  programs: { tasks: PROGRAM_TASKS, ways: withoutRecipe(1) },
  recipes: { tasks: RECIPE_TASKS, ways: WITH_RECIPE },
}

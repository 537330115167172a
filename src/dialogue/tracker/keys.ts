/** Input that answers nothing: Tab, arrows and the keys that page. */
export const MOVES_THE_FOCUS = /^(?:\t|\x1b(?:\[[0-?]*[A-HZ]|\[[56]~|O[A-H]))+$/

/** A key that types no character. */
export const SPECIAL_KEY = /\x1b(?:\[[0-?]*[@-~]|O.)?|[\0-\x1f\x7f]/

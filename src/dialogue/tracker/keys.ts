/** Input that answers nothing: Tab, arrows and the keys that page. */
export const MOVES_THE_FOCUS = /^(?:\t|\x1b(?:\[[0-?]*[A-HZ]|\[[56]~|O[A-H]))+$/

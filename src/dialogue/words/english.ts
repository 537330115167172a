import type { Language } from './language.js'

export const ENGLISH: Language = {
  yes: 'yes',
  no: 'no',
  yesKey: 'y',
  noKey: 'n',
  ok: 'ok|okay',
  cancel: 'cancel',
  leave: 'back|go back|previous|quit|exit|abort|close|help',
  done: 'done|finish|finished|continue|confirm|next|accept|proceed',
  password: 'password~|pass ?phrase~|passcode|passwd|pin',
  again: 'again|repeat|retype|confirm|verify',
  default: 'default',
  turning: "disabl~|deactivat~|skip|skips|skipp~|not|~n['’]t|never|without|instead|opt[ -]out|turn off",
  destroying: 'delet~|remov~|overwrit~|replac~|eras~|drop|drops|dropp~|discard~|wipe~|wiping|destroy~|purg~',
  separated: 'separat~|delimit~',
  comma: 'commas?',
  space: 'spaces?',
  choose: 'choo?se|choice~|select~|number~|option~|pick|which|answer',
  filler: 'please|enter|type|make|your|an?|the|one|from|of|or',
}

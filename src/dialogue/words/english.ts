import type { Language } from './language.js'

// The verb, unless it is about text.
const FORMAT = String.raw`(?<=(?:^|[\n.?!]) *|to |really )format(?= [\p{L}/])(?! (?:of|for|to|as|string|version|type|name)\b|[^?\n]*\b(?:code|files|sources?|output|text|save)\b)`

export const ENGLISH: Language = {
  yes: 'yes|yep',
  no: 'no|nope',
  yesKey: 'y',
  noKey: 'n',
  ok: 'ok|okay',
  cancel: 'cancel',
  leave: 'back|go back|previous|quit|exit|abort|close|help',
  done: 'done|finish|finished|continue|confirm|next|accept|proceed',
  password: 'password~|pass ?phrase~|passcode|passwd|pin|token(?=\\W*$)|secret(?=\\W*$)|api key(?=\\W*$)',
  again: 'again|repeat|retype|confirm|verify|one ?more ?time|once ?more',
  default: 'default',
  turning:
    "disabl~|deactivat~|skip|skips|skipp~|not|~n['’]t|never|without|instead|opt[ -]out|turn off|(?<!or )cancel|(?<!or )abort|declin~|refus~|reject~|except|exclud~|prevent~|suppress~|omit|disallow|deny|forbid|prohibit|bypass|(?<=^|to )(?:block|hide|ignore|mute|stop)|(?<=all |everything )but",
  destroying: `delet~|remov~|overwrit~|replac~|eras~|drop|drops|dropp~|discard~|wipe~|wiping|destroy~|purg~|lose|(?<=(?:be|is|are) )lost|uninstall|revoke|truncate|shred|repartition|reformat|${FORMAT}|(?<=^|to )(?:reset|revert|roll ?back)`,
  losing: 'lost|loss|force|forcibly|re-?create|reset|truncat~|irreversibl~|undone|revert|(?<=be )formatted',
  keeping: 'keep|preserve|retain|save (?:\\w+ )?changes',
  and: 'and',
  its: 'its?|them|their',
  also: 'also|too|as well',
  separated: 'separat~|delimit~',
  comma: 'commas?',
  space: 'spaces?',
  naming: 'name|title|message|description|comment|new|to create',
  choose: 'choo?se|choice~|select~|option~|pick|which|answer|decision',
  number: 'number~',
  filler: 'please|enter|type|make|your|an?|the|one|from|of|or|for|help',
}

// The waits of a dialogue, in milliseconds. They build on a terminal's `readiness`, which says when output has settled.
// Time never proves that a key was taken: it only decides when to stop looking, or when to look again.

/** A frame that is written in pieces is whole by then, even if the program has gone on to other work. */
export const FRAME_MS = 30

/** Until a program has shown how quickly it reacts, it may be at the far end of a slow link. */
export const FIRST_REACTION_MS = 600

/** A key that may do nothing is given this many times the program's slowest reaction. */
export const REACTIONS_OF_PATIENCE = 4

/** A key that must do something is given up on after this long: sooner where the program is seen to wait for more. */
export const GIVE_UP_MS = { seenWaiting: 1000, otherwise: 5000 }

/** The longest that a screen is given to come to rest. One with a clock never does. */
export const SETTLE_MS = 1000

/** The quiet before going on after a key that showed no effect, and cannot be proved harmless in another way. */
export const AFTER_DOUBT_MS = 1000

/** A button that was pressed may stay lit for this long. */
export const PRESSED_MS = 300

/** A search runs beside the typing, so its result may come after the last key's echo. */
export const SEARCH_MS = 200

/** A finder may take this long to get its list. */
export const LONGEST_LOAD_MS = 30_000

/** An answer that has begun gets this long, even if the call's time is up. Otherwise a short call could never answer. */
export const LEAST_ANSWER_MS = 2000

/** With only a weak sign or none, the quiet after which a question is open. */
export const OPEN_AFTER_MS = {
  /** The cursor stands below it, so it may be a line of a log. */
  lineAbove: 250,
  /** It has the words of the one that was just answered. */
  sameAgain: 500,
  /** It may be a label of work under way, as `Checking the database: ` is until its `ok` comes. */
  progress: 5000,
}

/** A library may draw its question once more while it checks the answer, and still listen. One that asks again stays. */
export const ASKED_AGAIN_MS = 400

/** With only a weak sign, the quiet after which no wanted question is coming. The less the screen asks, the longer. */
export const NO_OTHER_AFTER_MS = { drawn: 250, line: 800, unknown: 1500, answered: 5000 }

/**
 * A wait that no pattern covers pauses a run after this much quiet. It is longer where the last input has had no reply,
 * since a loaded system may not have delivered it, and where the sign is a guess. Longest where the pause ends the run.
 */
export const SURPRISE_AFTER_MS = { strong: 150, unanswered: 400, weak: 1000, unattended: 3000 }

/** The editor's stand-in gets long enough for its largest file to pass through a terminal on a busy machine. */
export const SAVE_MS = { longest: 60_000, lookAgain: 5 }

/** Input that one terminal may have waiting. Far above a pasted file, and small beside a 256 MB heap. */
export const MAX_INPUT_BYTES = 4 * 1024 * 1024

/** How far back one regex match may reach, and so how much text a terminal always keeps. */
export const MAX_MATCH_CHARS = 64 * 1024

/** Output that a wait has searched in vain, and that the next step can still match. */
export const MAX_UNMATCHED_CHARS = 1024 * 1024

export const MAX_CAPTURE_CHARS = 8 * 1024 * 1024

/** Text kept for a capture or a paused run. Twice a capture, since redrawn text shrinks. */
export const MAX_RETAINED_CHARS = 16 * 1024 * 1024

/** The count in `Down*7`, and the keys of one input. Each key takes a moment, so more would be a mistake. */
export const MAX_KEY_COUNT = 1000
export const MAX_KEYS = 10_000

export const MAX_ROWS = 1000
export const MAX_COLS = 1000

/** Recordings whose question is not read yet, or is read falsely. `npm run screens -- faults` prints these lines. */
export const KNOWN_FAULTS = {}

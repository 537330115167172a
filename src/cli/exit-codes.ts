export const EXIT_CODES = { completed: 0, failed: 1, usage: 2, yielded: 3, running: 4 } as const

export const EXIT_CODES = { success: 0, violations: 1, couldNotRun: 2, bug: 3, inconclusive: 4 } as const;
export type ExitCode = (typeof EXIT_CODES)[keyof typeof EXIT_CODES];

/** The engine takes this many steps for each simulated second. */
export const STEPS_PER_SECOND = 60;

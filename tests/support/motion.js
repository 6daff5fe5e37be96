/** Returns the number of steps after which a preset has its hash in `fixtures/motion.json`. */
export const stepsOfFixture = (name) => (name === 'million' ? 10 : 300);

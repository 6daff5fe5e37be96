/** After how many steps a preset has its hash in `fixtures/motion.json`. */
export const stepsOfFixture = (name) => (name === 'million' ? 10 : 300);

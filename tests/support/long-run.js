// What only `npm run test:long` does.

export const IS_LONG_RUN = Boolean(process.env.LONG);

/** Whether a loop over the presets should run this one. A million boids take seconds in a page. */
export const shouldRunPreset = (name) => IS_LONG_RUN || name !== 'million';

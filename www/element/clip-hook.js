/**
 * The key of the element's private method that paints a frame of a clip. The pages and the element
 * are separate bundles, so the symbol has to come from the global registry.
 */
export const PAINT_FOR_CLIP = Symbol.for('garapon.shoot');

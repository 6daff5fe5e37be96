/**
 * The element's method for clips, which is not public. Pages and the element are bundled apart, so
 * the symbol is a registered one.
 */
export const SHOOT = Symbol.for('garapon.shoot');

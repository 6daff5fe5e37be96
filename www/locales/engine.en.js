// The errors for an invalid scene, link or argument, keyed by error code. Most of the English
// sentences come from src/scene/error.rs, through the generated bindings.
import sentences from '#bindings/core/sentences';
import attributes from './attributes.en.js';

export default { ...sentences, ...attributes };

// Why a scene, a link or an argument is refused, by code. Most sentences are in src/scene/error.rs.
import sentences from '#bindings/core/sentences';
import attributes from './attributes.en.js';

export default { ...sentences, ...attributes };

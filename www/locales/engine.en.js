// Why a scene, a link or an argument is refused, by code. Most sentences are in src/scene/error.rs.
import sentences from '#bindings/core/sentences';

export default {
  ...sentences,
  sceneTooLong: 'scene is too long: at most {most} characters',
  sceneSyntax: 'scene is not valid JSON: {detail}',
  sceneAsText:
    'scene became "[object Object]", as an object does in an attribute. Load garapon-sim.js before the element is rendered, or pass JSON.stringify(scene)',
  selector: 'avoid is {found}, but must be a CSS selector',
  notReady: 'Wait for whenReady() or the "ready" event before loading a scene',
};

// The errors for the element's invalid attributes and calls, keyed by error code.
export default {
  sceneTooLong: 'scene is too long: at most {most} characters',
  sceneSyntax: 'scene is not valid JSON: {detail}',
  sceneAsText:
    'scene became "[object Object]", as an object does in an attribute. Load garapon-sim.js before the element is rendered, or pass JSON.stringify(scene)',
  sceneTooLarge: 'This link unpacks to too much: a scene is at most {limit} kB.',
  notSceneFile: 'What this link holds is not a scene file. {detail}',
  startPastEnd: 'This replay has {length} steps, so it cannot start at step {step}.',
  selector: 'avoid is {found}, but must be a CSS selector',
  notReady: 'Wait for whenReady() or the "ready" event before loading a scene',
};

// The element's button labels, notices and descriptions for screen readers.
export default {
  play: 'Play',
  pause: 'Pause',
  reset: 'Start again',
  velocities: 'Velocity lines',
  sound: 'Sound',
  drum: 'A lottery drum with {balls} tumbling balls.',
  balls: 'A scene with {balls} bouncing balls.',
  flock: 'A flock of {boids} birds.',
  school: 'A school of {boids} fish.',
  crowd: 'A crowd of {boids} people, seen from above.',
  empty: 'An empty scene.',
  keys: 'Space pauses, and R starts again.',
  crankKeys: 'The left and right arrows turn the crank.',
  slowed: 'Running in slow motion: this device cannot keep up. Nothing is left out.',
  stalled:
    'Paused: one step of this scene would freeze this device. Use fewer bodies or a faster search. If they have clumped, start again.',
  seeking: 'Fast-forwarding…',
  cancel: 'Cancel',
  otherEngine: 'This replay is from another version of Garapon, so it may move differently.',
  refused: 'This scene cannot be shown. {cause}',
};

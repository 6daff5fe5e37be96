// The types that `garapon` and `garapon/threads` both export.
export type {
  CodedError,
  DrumSettings,
  FieldDescription,
  FlockSettings,
  FullScene,
  Goal,
  GridLayout,
  LinkError,
  Obstacle,
  Scene,
  SceneError,
  Stats,
  ViewSettings,
  WallProbe,
  WorldSettings,
} from '#bindings/core';

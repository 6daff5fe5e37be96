// The build generates WorldSettings, DrumSettings, FlockSettings, ViewSettings and the types of
// their lists' items, such as Goal and Wall, from the table of fields, and appends them.

/**
 * Makes every field optional. `null` returns a field to its default, and one number stands for both
 * ends of an interval.
 */
type Optional<Fields> = {
  [Name in keyof Fields]?:
    | (Fields[Name] extends [number, number] ? number[] | number : Fields[Name])
    | null;
};

/** A disc that boids avoid and balls bounce off. */
export interface Obstacle {
  x: number;
  y: number;
  radius: number;
}

/** A scene, or a change to one. Units are pixels and seconds, and y points down. */
export interface Scene extends Optional<WorldSettings> {
  drum?: Optional<DrumSettings> | null;
  flock?: Optional<FlockSettings> | null;
  view?: Optional<ViewSettings> | null;
}

/** A scene with every default filled in. */
export interface FullScene extends WorldSettings {
  drum?: DrumSettings | null;
  flock?: FlockSettings | null;
  view: ViewSettings;
}

export interface Simulation {
  /** Your own function, which runs before every step of `tick()` and `step()`. `null` removes it. */
  onstep: ((this: Simulation, simulation: Simulation) => unknown) | null;
  /**
   * Goes to any step from 0 to `tapeLength`, with the same `hash()` as the run had there. It steps
   * forward from the nearest snapshot, and runs `onstep` on the way.
   */
  seek(step: number): void;
}

/** What `Simulation.stats()` returns. */
export interface Stats {
  /** The number of steps since the start. */
  step: number;
  /** The drum's angle in radians, including whole turns. */
  angle: number;
  /** The balls' kinetic energy, including spin, plus their potential energy. */
  energy: number;
  /** The number of tests of a ball against the drum's wall, in one pass over the balls. */
  wallTests: number;
  /** The number of tests of a ball against another ball, in one pass over the balls. */
  pairTests: number;
  /** The number of distance tests between boids in the last step. */
  neighborTests: number;
  /** How many of those tests found a boid within `neighborRadius`. */
  neighbors: number;
  /** How many balls are present. */
  balls: number;
  /** How many boids are present. */
  boids: number;
  /** For each of the scene's sinks, how many bodies it has taken. */
  sinks: number[];
}

/** What `Simulation.addBall()` takes. */
export interface NewBall {
  x: number;
  y: number;
  vx?: number;
  vy?: number;
  /** Within `drum.ballRadius`. By default it is random. */
  radius?: number;
  /** An index from 0 to 15 into the ball colours, which repeat. */
  color?: number;
}

/** What `Simulation.addBoid()` takes. */
export interface NewBoid {
  x: number;
  y: number;
  vx?: number;
  vy?: number;
  /** An index into `flock.groups`. It is 0 by default. */
  group?: number;
}

/** One bounce of a ball. */
export interface Hit {
  /** The ball's index. */
  a: number;
  /** The other ball's index, or -1 if it struck anything else. */
  b: number;
  /** The point of contact. */
  x: number;
  y: number;
  /** The speed at which the two were closing. */
  speed: number;
}

/** A body that left in the last step. */
export interface Departure {
  /** The index that it had. */
  body: number;
  /** The index of the sink that took it, or -1 if it left the world. */
  sink: number;
  x: number;
  y: number;
  radius: number;
}

/** One field of a scene. Only numbers and intervals have the members from `min` on. */
export interface FieldDescription {
  /** The number that stands for the field in a link. */
  id: number;
  /** Where the field is in a scene, such as `width` or `drum.sides`. */
  path: string;
  /** What the field does, in English Markdown. */
  meaning: string;
  kind: 'number' | 'interval' | 'choice' | 'flag' | 'obstacles';
  unit: string;
  /** What is allowed, in English words that follow "must be". */
  allowed: string;
  /** The fixed default, or `null` if the default is random or depends on other fields. */
  default: number | string | boolean | number[] | null;
  /** An English description of a default that is not fixed. Otherwise it is empty. */
  derived: string;
  choices?: string[];
  /** What a `choice` accepts besides its `choices`, of which it may have none. */
  form?: 'color' | 'text' | 'list' | 'object' | 'typed';
  /** What each item of a `list` is. */
  item?: FieldDescription;
  /** The members of an `object`. A member whose `derived` is not empty may be left out. */
  members?: FieldDescription[];
  /** The members of a `typed` object, for each value that its `type` may have. */
  types?: Record<string, FieldDescription[]>;
  minLength?: number;
  maxLength?: number;
  min?: number;
  max?: number;
  /** Whether only integers are allowed. */
  whole?: boolean;
  /** Whether zero is allowed too, although it lies below `min`. */
  orZero?: boolean;
  /** The ends of a slider for this field, which covers only the useful part of the range. */
  slider?: [number, number];
  /** Whether a slider should have a logarithmic scale. */
  logarithmic?: boolean;
}

/** The rectangle that a grid covers, and how it is divided into cells. */
export interface GridLayout {
  x: number;
  y: number;
  width: number;
  height: number;
  columns: number;
  rows: number;
}

/** The distance to the nearest exit from each node of a square grid. The first node is at `x`, `y`. */
export interface ExitField {
  x: number;
  y: number;
  spacing: number;
  columns: number;
  rows: number;
  /** In pixels, row by row. It is `Infinity` where there is no way. */
  distances: Float32Array;
}

/** What `Simulation.probeWall()` returns. */
export interface WallProbe {
  /** The index of the nearest edge, or `null` for a round wall. */
  edge: number | null;
  /** The wall's unit normal, which points out of the drum. */
  normal: [number, number];
  /** The distance from the ball's centre to the wall. It is negative if the centre is outside. */
  distance: number;
  /** The ball's position after the response. */
  position: [number, number];
  /** The ball's velocity after the response. */
  velocity: [number, number];
}

/** An error whose `code` and `values` are enough to write its message in any language. */
export interface CodedError extends Error {
  code: string;
  values: Record<string, string | number>;
}

/** The error that is thrown when a scene or an argument is refused. */
export interface SceneError extends CodedError {
  field: string;
}

/** The error that is thrown when a link does not open. */
export interface LinkError extends CodedError {
  code: 'not-a-link' | 'too-long' | 'cut-off' | 'altered' | 'newer';
}

// The build adds WorldSettings, DrumSettings, FlockSettings, ViewSettings, Goal and Wall, from the field table.

/** `null` returns a field to its default, and one number stands for both ends of an interval. */
type Optional<Fields> = {
  [Name in keyof Fields]?:
    | (Fields[Name] extends [number, number] ? number[] | number : Fields[Name])
    | null;
};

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
  /** A rule of your own: runs before every step of `tick()` and `step()`. `null` removes it. */
  onstep: ((this: Simulation, simulation: Simulation) => unknown) | null;
}

export interface Stats {
  step: number;
  angle: number;
  energy: number;
  wallTests: number;
  pairTests: number;
  neighborTests: number;
  neighbors: number;
}

/** One field of a scene. The members from `min` on are there for numbers and intervals. */
export interface FieldDescription {
  /** What a link calls it. */
  id: number;
  path: string;
  /** In English Markdown. */
  meaning: string;
  kind: 'number' | 'interval' | 'choice' | 'flag' | 'obstacles';
  unit: string;
  /** In English, to follow "must be". */
  allowed: string;
  /** `null` where it is random or depends on other fields. */
  default: number | string | boolean | number[] | null;
  /** What such a default is, in English. */
  derived: string;
  choices?: string[];
  /** What a `choice` accepts besides its `choices`, of which it may have none. */
  form?: 'color' | 'text' | 'list' | 'object' | 'typed';
  /** What a list holds. */
  item?: FieldDescription;
  /** An object's members. One whose `derived` is not empty may be left out. */
  members?: FieldDescription[];
  /** The same, for each `type` of a typed one. */
  types?: Record<string, FieldDescription[]>;
  minLength?: number;
  maxLength?: number;
  min?: number;
  max?: number;
  whole?: boolean;
  orZero?: boolean;
  /** The part of the range that is worth a slider's length. */
  slider?: [number, number];
  logarithmic?: boolean;
}

export interface GridLayout {
  x: number;
  y: number;
  width: number;
  height: number;
  columns: number;
  rows: number;
}

export interface WallProbe {
  /** `null` for a round wall. */
  edge: number | null;
  /** Points out of the drum. */
  normal: [number, number];
  distance: number;
  /** After the response. */
  position: [number, number];
  velocity: [number, number];
}

/** `code` and `values` are enough to word the error in any language. */
export interface CodedError extends Error {
  code: string;
  values: Record<string, string | number>;
}

/** What a refused scene or argument throws. */
export interface SceneError extends CodedError {
  field: string;
}

/** What a link that does not open throws. */
export interface LinkError extends CodedError {
  code: 'not-a-link' | 'too-long' | 'cut-off' | 'altered' | 'newer';
}

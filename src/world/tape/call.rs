//! One entry of a tape's log.

use glam::{DVec2, dvec2};

use crate::scene::{IntoValue, Settings, Value};
use crate::world::{Input, NewBall, NewBoid};

// The kinds of call. Tapes store these numbers, so a new kind goes last.
const SCENE: u8 = 0;
const VIEW: u8 = 1;
const PLACE: u8 = 2;
const STEER: u8 = 3;
const AVOID: u8 = 4;
const GRAB: u8 = 5;
const TURN_CRANK: u8 = 6;
const LURE: u8 = 7;
const RELEASE: u8 = 8;
const ADD_BALL: u8 = 9;
const ADD_BOID: u8 = 10;
const REMOVE: u8 = 11;

/// The list `[step, kind, arguments…]`. A call is plain data, so that one codec packs every kind.
#[derive(Clone, PartialEq)]
pub(super) struct Call(pub Value);

/// What a call does when it is replayed.
pub(super) enum Action<'a> {
    Input(Input),
    /// Edits of the effective and of the requested settings. A change of scene is logged by its
    /// result, so a replay does not depend on how a release shrinks sizes to fit.
    Edit {
        effective: &'a Value,
        requested: &'a Value,
    },
}

impl Call {
    #[inline(never)]
    fn new(step: u32, kind: u8, numbers: &[f64], others: &[Value]) -> Self {
        let mut items = Vec::with_capacity(2 + numbers.len() + others.len());
        for number in [f64::from(step), f64::from(kind)].iter().chain(numbers) {
            items.push(Value::Number(*number));
        }
        items.extend_from_slice(others);
        Self(Value::List(items))
    }

    /// Returns `None` for an input that changes the settings or restarts the run.
    pub fn of_input(step: u32, input: &Input) -> Option<Self> {
        let call = |kind, numbers: &[f64]| Self::new(step, kind, numbers, &[]);
        Some(match *input {
            Input::Set(_) | Input::Adjust(_) | Input::Resize { .. } | Input::Reset => return None,
            Input::Place { body, position, velocity } => {
                call(PLACE, &[body as f64, position.x, position.y, velocity.x, velocity.y])
            }
            Input::Steer { body, desired, weight } => {
                call(STEER, &[body as f64, desired.x, desired.y, weight])
            }
            Input::Avoid(ref boxes) => Self::new(step, AVOID, &[], std::slice::from_ref(boxes)),
            Input::Grab { ball, target } => call(GRAB, &[ball as f64, target.x, target.y]),
            Input::TurnCrank { radians } => call(TURN_CRANK, &[radians]),
            Input::Lure { centre, radius, strength } => {
                call(LURE, &[centre.x, centre.y, radius.into(), strength.into()])
            }
            Input::Release => call(RELEASE, &[]),
            Input::AddBall(NewBall { position, velocity, radius, color }) => {
                let numbers = [position.x, position.y, velocity.x, velocity.y];
                let radius = radius.map_or(Value::Null, Value::Number);
                let color = color.map_or(Value::Null, IntoValue::into_value);
                Self::new(step, ADD_BALL, &numbers, &[radius, color])
            }
            Input::AddBoid(NewBoid { position, velocity, group }) => {
                call(ADD_BOID, &[position.x, position.y, velocity.x, velocity.y, group.into()])
            }
            Input::Remove { body } => call(REMOVE, &[body as f64]),
        })
    }

    /// A change of settings, from its edits of the effective and of the requested ones.
    pub fn of_edits(step: u32, changes_motion: bool, edits: &[Value; 2]) -> Self {
        // The playground requests whole scenes, so its two lists are the same. One is then enough.
        let list_count = if edits[0] == edits[1] { 1 } else { 2 };
        Self::new(step, if changes_motion { SCENE } else { VIEW }, &[], &edits[..list_count])
    }

    /// The item at `index`, or NaN if that is no number. Every input refuses NaN.
    #[inline(never)]
    fn number(&self, index: usize) -> f64 {
        self.0.items().get(index).and_then(Value::as_number).unwrap_or(f64::NAN)
    }

    pub fn step(&self) -> u32 {
        self.number(0) as u32
    }

    fn kind(&self) -> u8 {
        self.number(1) as u8
    }

    pub fn changes_motion(&self) -> bool {
        self.kind() != VIEW
    }

    pub fn is_edit(&self) -> bool {
        matches!(self.kind(), SCENE | VIEW)
    }

    /// Whether it is a move or the end of a drag. Such a call is quick, whatever the scene.
    pub fn is_pointer_call(&self) -> bool {
        matches!(self.kind(), GRAB | TURN_CRANK | LURE | RELEASE)
    }

    /// Whether `earlier` can be left out of a log in which this call directly follows it.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        let only_moves_target = matches!(self.kind(), GRAB | LURE);
        only_moves_target && self.kind() == earlier.kind() && self.step() == earlier.step()
    }

    /// Returns `None` if this release does not know such a call.
    pub fn action(&self) -> Option<Action<'_>> {
        let arguments = self.0.items().get(2..)?;
        let number = |index: usize| self.number(2 + index);
        let vector = |index: usize| dvec2(number(index), number(index + 1));
        let body = number(0) as usize;
        let input = match (self.kind(), arguments) {
            (SCENE | VIEW, [effective, requested] | [effective @ requested]) => {
                return Some(Action::Edit { effective, requested });
            }
            (PLACE, [_, _, _, _, _]) => {
                Input::Place { body, position: vector(1), velocity: vector(3) }
            }
            (STEER, [_, _, _, _]) => Input::Steer { body, desired: vector(1), weight: number(3) },
            (AVOID, [boxes]) => Input::Avoid(boxes.clone()),
            (GRAB, [_, _, _]) => Input::Grab { ball: body, target: vector(1) },
            (TURN_CRANK, [_]) => Input::TurnCrank { radians: number(0) },
            (LURE, [_, _, _, _]) => Input::Lure {
                centre: vector(0),
                radius: number(2) as f32,
                strength: number(3) as f32,
            },
            (RELEASE, []) => Input::Release,
            (ADD_BALL, [_, _, _, _, radius, color]) => Input::AddBall(NewBall {
                position: vector(0),
                velocity: vector(2),
                radius: radius.as_number(),
                color: color.as_number().map(|color| color as u8),
            }),
            (ADD_BOID, [_, _, _, _, _]) => Input::AddBoid(NewBoid {
                position: vector(0),
                velocity: vector(2),
                group: number(4) as u8,
            }),
            (REMOVE, [_]) => Input::Remove { body },
            _ => return None,
        };
        Some(Action::Input(input))
    }

    /// Whether this release can read it. Its world may still refuse it.
    pub fn is_readable(&self) -> bool {
        match self.action() {
            Some(Action::Edit { effective, requested }) => {
                let mut settings = Settings::empty();
                settings.edit(effective).is_some() && settings.edit(requested).is_some()
            }
            action => action.is_some(),
        }
    }

    /// Where the obstacle, goal, box or wall is that this call dragged, if it dragged one.
    pub fn dragged_point(&self) -> Option<DVec2> {
        let Action::Edit { effective, .. } = self.action()? else { return None };
        let [_, _, item] = effective.items().last()?.items() else { return None };
        if let Some(points) = item.get("points") {
            let [x, y] = points.items().last()?.items() else { return None };
            return Some(dvec2(x.as_number()?, y.as_number()?));
        }
        let member = |name| item.get(name).and_then(Value::as_number);
        let size = dvec2(member("width").unwrap_or(0.0), member("height").unwrap_or(0.0));
        Some(dvec2(member("x")?, member("y")?) + size / 2.0)
    }
}

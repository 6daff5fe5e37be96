//! The openings that a scene may list in `drum.gaps`.

use super::from_checked::FromChecked;
use super::row::{required_number, with_form};
use super::{Field, Form, Range, Value};

/// The maximum number of gaps in a drum.
pub(super) const MAX_GAPS: usize = 8;

const ANGLE: Field =
    required_number(Range::new(-360.0, 360.0).slider(-180.0, 180.0), "°").named("angle");
const SPAN: Field = required_number(Range::new(0.1, 360.0).slider(1.0, 180.0), "°").named("span");

/// One item of `drum.gaps`. A link stores the members in this order.
pub(super) const GAP: Field = with_form(Form::Object(&[ANGLE, SPAN]));

/// The shell is missing between the rays at `angle ± span / 2`, which turn with the drum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gap {
    /// In degrees, clockwise on screen from vertex 0.
    pub angle: f64,
    /// In degrees.
    pub span: f64,
}

impl FromChecked for Gap {
    fn from_checked(gap: &Value) -> Self {
        Self { angle: gap.read_member(&ANGLE), span: gap.read_member(&SPAN) }
    }
}

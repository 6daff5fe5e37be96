//! The one shape of every refusal: a code and its values, and the English that they make.

use std::fmt;

use super::Value;

/// A refused scene, setting or argument.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The field's path, such as `drum.sides`. Empty where the fault is a link's.
    pub field: String,
    /// The whole explanation, which starts with the field.
    pub message: String,
    /// One of the codes in [`SENTENCES`].
    pub code: &'static str,
    /// What its sentence names. None of them is in any language.
    pub values: Vec<(&'static str, Value)>,
}

/// A kind of refusal: its code, and its sentence in English.
#[derive(Clone, Copy)]
pub(crate) struct Code(&'static str, &'static str);

macro_rules! must_be {
    ($allowed:literal) => {
        concat!("{field} is {found}, but must be ", $allowed)
    };
}

macro_rules! codes {
    ($($name:ident $code:literal $sentence:expr;)*) => {
        impl Code {
            $(pub const $name: Self = Self($code, $sentence);)*
        }

        /// Every code with its sentence, in which `{name}` stands for a value.
        pub const SENTENCES: &[(&str, &str)] = &[$((Code::$name.0, Code::$name.1)),*];
    };
}

// The build hands these sentences to the pages. The Japanese are in `www/locales/engine.ja.js`.
codes! {
    NUMBER "number" must_be!("a number from {min} to {max}");
    INTEGER "integer" must_be!("an integer from {min} to {max}");
    ZERO_OR_INTEGER "zeroOrInteger" must_be!("0 or an integer from {min} to {max}");
    INTERVAL "interval" must_be!("[smallest, largest], each a number from {min} to {max}");
    CHOICE "choice" must_be!("one of {choices}");
    FLAG "flag" must_be!("true or false");
    OBSTACLES "obstacles" must_be!("a list of up to {most} { x, y, radius }");
    OBSTACLE "obstacle" must_be!("an object of x, y and radius, and nothing else");
    COLOR "color" must_be!("a colour written \"#rrggbb\"");
    CHOICE_OR_COLOR "choiceOrColor" must_be!("{choices} or a colour written \"#rrggbb\"");
    TEXT "text" must_be!("a text of up to {most} characters");
    LIST "list" must_be!("a list of {least} to {most} items");
    CHOICE_OR_LIST "choiceOrList" must_be!("{choices} or a list of up to {most} items");
    NUMBERS "numbers" must_be!("a list of {count} numbers");
    OBJECT "object" must_be!("an object");
    SECTION "section" must_be!("an object or null");
    UNKNOWN_FIELD "unknownField" "{field} is an unknown field; allowed are {choices}";

    WORLD_TOO_SMALL "worldTooSmall" must_be!("at least 1; enlarge the world");
    DRUM_TOO_LARGE "drumTooLarge" must_be!("at most {most} to fit the world with room for the flock");
    AXLE_TOO_THICK "axleTooThick" must_be!("at most {most} to fit this drum.radius");
    BALL_TOO_LARGE "ballTooLarge" must_be!("at most {most} for a ball to fit this drum");
    DRUM_FULL "drumFull" must_be!("at most {most} to fit this drum with drum.ballRadius {radii}");
    NO_ROOM "noRoom" "{field} leaves room for {most} of {found} balls of radius {radii}: make it take less, or use fewer or smaller balls";
    ROUND_OUTLINE "roundOutline" must_be!("[1] while drum.sides is 0 or drum.wallTest is \"circle\"");
    TOO_MANY_POINTS "tooManyPoints" "{field} has {found} points in all, but may have at most {most}";

    NO_ENTROPY "noEntropy" must_be!("given: this system has no entropy");
    OUT_OF_MEMORY "outOfMemory" "{field} needs more memory than is left";
    NO_BODY "noBody" must_be!("a body's, and the scene has no such body");

    NOT_A_LINK "not-a-link" "This is not a Garapon link: those start with {prefix}";
    TOO_LONG "too-long" "This link is too long: at most {most} characters";
    CUT_OFF "cut-off" "This link is cut off: its end is missing";
    ALTERED "altered" "This link was altered: it does not match its checksum";
    NEWER "newer" "This link was made with a newer version of Garapon";
}

impl Code {
    /// The refusal of `found` as the value of `field`.
    pub fn refuse(self, field: &str, found: &Value, limits: &[(&'static str, Value)]) -> Error {
        let values =
            |found| [&[("field", field.into()), ("found", Value::Text(found))], limits].concat();
        // English may say "a long list", where other languages are given `[…]`.
        let error = self.error(field, &values(found.to_string()));
        Error { values: values(format!("{found:#}")), ..error }
    }

    /// A refusal whose sentence names just these values.
    pub fn error(self, field: &str, values: &[(&'static str, Value)]) -> Error {
        Error {
            field: field.into(),
            message: fill(self.1, values),
            code: self.0,
            values: values.into(),
        }
    }

    /// The words after "must be".
    pub fn allowed(self, limits: &[(&'static str, Value)]) -> String {
        fill(self.1.trim_start_matches(must_be!("")), limits)
    }
}

/// In one pass, so that braces in a user's text stay as they are.
fn fill(sentence: &str, values: &[(&str, Value)]) -> String {
    // Here and elsewhere, a list of one character takes far less code to search for than the character.
    let mut pieces = sentence.split(['{']);
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_once(['}']).unwrap_or_default();
        text += &match values.iter().find(|value| value.0 == name) {
            Some((_, Value::Text(words))) => format!("{words}{rest}"),
            Some((_, value)) => format!("{value}{rest}"),
            None => format!("{{{piece}"),
        };
    }
    text
}

impl Error {
    /// The error for a `field` whose value needs more memory than is left.
    pub(crate) fn out_of_memory(field: &str) -> Self {
        Code::OUT_OF_MEMORY.error(field, &[("field", field.into())])
    }

    /// "`field` is `found`, but must be `allowed`", for a caller's own checks. Its code is `other`.
    pub fn new(field: &str, found: &Value, allowed: &str) -> Self {
        Code("other", must_be!("{allowed}")).refuse(field, found, &[("allowed", allowed.into())])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

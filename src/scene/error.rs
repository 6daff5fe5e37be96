//! The error for every refused scene, link or argument.
//!
//! It has an English message, and also a code and values from which a page can build the message in
//! another language.

use std::fmt;

use super::Value;

/// A refused scene, setting or argument.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The field's path, such as `drum.sides`. It is empty if a link or a tape is at fault.
    pub field: String,
    /// The whole explanation, which starts with the field.
    pub message: String,
    /// One of the codes in [`SENTENCES`].
    pub code: &'static str,
    /// The values for the placeholders in the code's sentence. They suit any language.
    pub values: Vec<(&'static str, Value)>,
}

/// The name of a placeholder in a sentence, and the value that replaces it.
pub(super) type Parameter = (&'static str, Value);

/// A kind of error.
#[derive(Clone, Copy)]
pub(crate) struct Code {
    /// What [`Error::code`] holds.
    name: &'static str,
    /// The message in English, with `{placeholders}`.
    sentence: &'static str,
}

/// Completes the sentence with which most errors start.
macro_rules! must_be {
    ($allowed:literal) => {
        concat!("{field} is {found}, but must be ", $allowed)
    };
}

/// Turns each row `CONSTANT "name" sentence;` into a constant of [`Code`] and an entry of
/// [`SENTENCES`].
macro_rules! codes {
    ($($constant:ident $name:literal $sentence:expr;)*) => {
        impl Code {
            $(pub const $constant: Self = Self { name: $name, sentence: $sentence };)*
        }

        /// Every error code with its English sentence, in which `{name}` stands for a value.
        pub const SENTENCES: &[(&str, &str)] = &[$(($name, $sentence)),*];
    };
}

// The build passes these sentences to the pages. The Japanese ones are in
// `www/locales/engine.ja.js`.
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
    NO_ROOM "noRoom" "{field} leaves room for {most} of {found} bodies of radius {radii}: change it, or use fewer or smaller bodies";
    ROUND_OUTLINE "roundOutline" must_be!("[1] while drum.sides is 0 or drum.wallTest is \"circle\"");
    TOO_MANY_SLOTS "tooManySlots" must_be!("at most {most}, because {other} and it may add up to {total}");
    NO_GROUP "noGroup" must_be!("at most {most}, because flock.groups has no more groups");
    TOO_MANY_POINTS "tooManyPoints" "{field} has {found} points in all, but may have at most {most}";

    NO_ENTROPY "noEntropy" must_be!("given: this system has no entropy");
    OUT_OF_MEMORY "outOfMemory" "{field} needs more memory than is left";
    NO_BODY "noBody" must_be!("a body's, and the scene has no such body");

    NOT_A_LINK "not-a-link" "This is not a Garapon link: those start with {prefix}";
    TOO_LONG "too-long" "This link is too long: at most {most} characters";
    CUT_OFF "cut-off" "This link is cut off: its end is missing";
    ALTERED "altered" "This link was altered: it does not match its checksum";
    NEWER "newer" "This link was made with a newer version of Garapon";

    NOT_A_TAPE "notATape" "This is not a Garapon replay";
    TAPE_CUT_OFF "tapeCutOff" "This replay is cut off: its end is missing";
    TAPE_ALTERED "tapeAltered" "This replay was altered: it does not match its checksum";
    TAPE_NEWER "tapeNewer" "This replay was made with a newer version of Garapon";
    TAPE_TOO_LARGE "tapeTooLarge" "This replay is too large: at most one hour and {limit} MB";
    NOT_RECORDING "notRecording" "This simulation has no tape: call record() first";
    FORCE_OUTSIDE_RULE "forceOutsideRule" "This run cannot be replayed: forces() was written outside onstep";
}

impl Code {
    /// The error for a `field` that may not have the value `found`. `limits` fills the sentence's
    /// other placeholders.
    pub fn invalid_value(self, field: &str, found: &Value, limits: &[Parameter]) -> Error {
        let parameters_with = |found: String| {
            let mut parameters = vec![("field", field.into()), ("found", found.into())];
            parameters.extend_from_slice(limits);
            parameters
        };
        // The English message may say "a long list" where other languages are given `[…]`.
        let in_english = parameters_with(format!("{found}"));
        let in_symbols = parameters_with(format!("{found:#}"));
        Error { values: in_symbols, ..self.error(field, &in_english) }
    }

    /// The error whose sentence is filled with exactly these `parameters`.
    #[inline(never)]
    pub fn error(self, field: &str, parameters: &[Parameter]) -> Error {
        Error {
            field: field.to_string(),
            message: fill_placeholders(self.sentence, parameters),
            code: self.name,
            values: parameters.to_vec(),
        }
    }

    /// The part of the sentence after "must be".
    pub(super) fn describe_allowed(self, limits: &[Parameter]) -> String {
        let allowed = self.sentence.strip_prefix(must_be!("")).unwrap_or(self.sentence);
        fill_placeholders(allowed, limits)
    }
}

/// Replaces each `{name}` for which there is a parameter, and leaves other braces as they are.
///
/// It makes a single pass, so that braces in a user's text are never taken for a placeholder.
fn fill_placeholders(sentence: &str, parameters: &[Parameter]) -> String {
    let mut pieces = sentence.split('{');
    let mut message = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (placeholder, after_placeholder) = piece.split_once('}').unwrap_or_default();
        let filled_piece = match parameters.iter().find(|(name, _)| *name == placeholder) {
            // A text is inserted without the quotes that `Display` would give it.
            Some((_, Value::Text(text))) => format!("{text}{after_placeholder}"),
            Some((_, value)) => format!("{value}{after_placeholder}"),
            None => format!("{{{piece}"),
        };
        message.push_str(&filled_piece);
    }
    message
}

impl Error {
    /// Makes an error for a caller's own check. Its code is `other`, and its message is "`field` is
    /// `found`, but must be `allowed`".
    pub fn new(field: &str, found: &Value, allowed: &str) -> Self {
        let code = Code { name: "other", sentence: must_be!("{allowed}") };
        code.invalid_value(field, found, &[("allowed", allowed.into())])
    }

    /// The error for a `field` whose value needs more memory than is left.
    #[inline(never)]
    pub(crate) fn out_of_memory(field: &str) -> Self {
        Code::OUT_OF_MEMORY.error(field, &[("field", field.into())])
    }

    /// The error for a `field` that does not exist. It lists the names that are allowed in its
    /// place.
    pub(super) fn unknown_field(field: &str, known_names: &[&str]) -> Self {
        let parameters = [("field", field.into()), ("choices", known_names.join(", ").into())];
        Code::UNKNOWN_FIELD.error(field, &parameters)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

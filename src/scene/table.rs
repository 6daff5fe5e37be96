//! The macro that turns the table in `fields.rs` into code.

use super::Field;

/// Declares the sections of a scene and their fields. For the section
///
/// ```text
/// DrumConfig, DRUM: DrumKeys {
///     /// How many balls
///     6 "drum.balls" balls: usize = number(…);
/// }
/// ```
///
/// it generates
///
/// - the struct `DrumConfig { balls: usize }`, with `DrumConfig::read(&Settings)` and `Default`;
/// - the constant `DRUM`, of type `DrumKeys`, whose member `DRUM.balls` is the field's `Key`;
/// - an entry in `ALL_FIELDS`, whose `meaning` is the row's doc comment.
macro_rules! fields {
    ($(
        $(#[$attribute:meta])*
        $config:ident, $keys:ident: $keys_type:ident {$(
            $(#[doc = $meaning:literal])+
            $id:literal $path:literal $member:ident: $type:ty = $row:expr $(=> $variants:expr)?;
        )+}
    )+) => {
        $(
            $(#[$attribute])*
            pub(crate) struct $config {
                $(
                    $(#[doc = $meaning])+
                    pub $member: $type,
                )+
            }

            impl $config {
                /// Reads this section from settings whose defaults are filled in.
                pub(super) fn read(filled: &Settings) -> Self {
                    Self {$(
                        $member: read_member!(filled.value($keys.$member) $(, $row => $variants)?),
                    )+}
                }
            }

            /// Each field is at its fixed default, or at zero if its default is derived.
            impl Default for $config {
                fn default() -> Self {
                    Self::read(&Settings::fixed_defaults())
                }
            }

            pub(super) struct $keys_type {
                $(pub $member: Key,)+
            }

            pub(super) const $keys: $keys_type = $keys_type {
                $($member: Key { id: $id },)+
            };
        )+

        const FIELD_COUNT: usize = [$($($id,)+)+].len();

        /// Every field of a scene, in the order of their ids.
        pub static ALL_FIELDS: [Field; FIELD_COUNT] = sorted_by_id([$($(
            Field { id: $id, path: $path, meaning: concat!($($meaning),+).trim_ascii(), ..$row },
        )+)+]);
    };
}

/// Converts a checked value to the type of the struct's member.
macro_rules! read_member {
    ($value:expr) => {
        FromChecked::from_checked($value)
    };
    // The row of a choice lists an enum variant for each name. It compiles only if there are as
    // many variants as names.
    ($value:expr, $row:expr => $variants:expr) => {{
        const NAMES: &[&str] = $row.choices();
        let variants: [_; NAMES.len()] = $variants;
        variants[$value.index_among(NAMES).unwrap_or_default()]
    }};
}

pub(super) use {fields, read_member};

/// Puts each field at the index of its id. This runs while compiling, so an id that is skipped or
/// used twice is a compile error.
pub(super) const fn sorted_by_id<const COUNT: usize>(fields: [Field; COUNT]) -> [Field; COUNT] {
    let mut sorted = fields;
    let mut is_taken = [false; COUNT];
    // A `const fn` cannot have a `for` loop.
    let mut index = 0;
    while index < COUNT {
        let field = fields[index];
        assert!(field.id < COUNT && !is_taken[field.id], "take the next free id");
        is_taken[field.id] = true;
        sorted[field.id] = field;
        index += 1;
    }
    sorted
}

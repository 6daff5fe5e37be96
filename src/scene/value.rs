//! Unchecked input, in the shapes of JSON. The browser parses the text, so the crate has no parser.

use super::Field;

/// Anything that a caller may pass as a scene or as a part of one.
///
/// An `i32`, an `f64`, a `bool`, a string, an `[f64; 2]` and a `Vec` convert to it with `into()`,
/// and [`Value::map`] makes an object:
///
/// ```
/// use garapon::Settings;
/// use garapon::scene::Value;
///
/// let points = vec![[100.0, 500.0], [700.0, 600.0]];
/// let wall = Value::map(&[("points", points.into()), ("thickness", 4.5.into())]);
/// let settings = Settings::preset("flock")?.with("walls", vec![wall])?;
/// # Ok::<(), garapon::scene::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Removes a section, or returns a field to its default.
    Null,
    /// `true` or `false`.
    Flag(bool),
    /// Any number, NaN and the infinities included.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object, in the order of its keys.
    Map(Vec<(String, Value)>),
    /// Something that no field accepts, with a description for the error message, such as
    /// "a function".
    Other(&'static str),
}

impl Value {
    /// Stands for a required member that an object lacks, so that an error can say so.
    pub(super) const MISSING: Self = Self::Other("missing");

    /// What one value takes in a wasm's heap, with its share of the allocator's overhead. The
    /// limits of a tape count this on every platform.
    pub(crate) const BYTES_EACH: usize = 24;

    /// An estimate of the memory that it takes, with all that it contains.
    pub(crate) fn byte_size(&self) -> usize {
        let mut size = Self::BYTES_EACH + self.as_text().map_or(0, str::len);
        for item in self.items() {
            size += item.byte_size();
        }
        for (name, member) in self.members() {
            size += Self::BYTES_EACH + name.len() + member.byte_size();
        }
        size
    }

    /// Makes a map of the given members.
    #[inline(never)]
    pub fn map(members: &[(&str, Value)]) -> Self {
        Self::Map(members.iter().map(|(key, value)| (key.to_string(), value.clone())).collect())
    }

    /// Returns the number, if this is one.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Returns the items of a list. Any other value has no items.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Returns the member called `key`, if this is a map that has one.
    #[inline(never)]
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The members of a map. Any other value has no members.
    pub(super) fn members(&self) -> &[(String, Value)] {
        if let Self::Map(members) = self { members } else { &[] }
    }

    /// The index of this text in `names`, if it is one of them.
    #[inline(never)]
    pub(super) fn index_among(&self, names: &[&str]) -> Option<usize> {
        let text = self.as_text()?;
        names.iter().position(|&name| name == text)
    }

    /// The index of this object's `type` among the `types` of a
    /// [`Form::Typed`](super::Form::Typed).
    pub(super) fn type_index(&self, types: &[(&str, &[Field])]) -> Option<usize> {
        let type_name = self.get("type")?.as_text()?;
        types.iter().position(|&(name, _)| name == type_name)
    }
}

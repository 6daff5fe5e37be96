//! The fields that a user has set. The others follow their defaults, which may depend on these.

use super::field::{Key, split_path};
use super::fields::WORLD;
use super::from_checked::FromChecked;
use super::literal_types::LiteralTypes;
use super::value_display::excerpt;
use super::{ALL_FIELDS, Code, Error, Field, IntoValue, Value, presets};

const SECTIONS: [&str; 3] = ["drum", "flock", "view"];

/// The section of a field that belongs to none, such as `width`.
const TOP_LEVEL: &str = "";

/// A scene as it was requested: each field is either valid by itself, or not given.
///
/// Start from [`Settings::preset`] or [`Settings::empty`], and change fields by their paths, which
/// [`ALL_FIELDS`] lists. [`Scene::new`](super::Scene::new) and [`World::new`](crate::World::new)
/// fill in the other fields, and check the fields against each other.
///
/// ```
/// use garapon::scene::Value;
/// use garapon::{Scene, Settings};
///
/// let names = vec!["Aiko", "Ben", "Chiara"];
/// let settings = Settings::empty()
///     .with("drum.balls", names.len())?
///     .with("drum.ballRadius", [8, 16])?
///     .with("drum.friction", 0.3_f32)?
///     .with("drum.outline", vec![1.0, 0.5])?
///     .with("view.labels", names)?
///     .with("view.ballColors", vec!["#ff0000", "#00ff00"])?;
/// assert_eq!(settings.get("drum.friction"), Some(&Value::Number(0.3)));
///
/// // A field that is not given follows its default.
/// assert_eq!(settings.get("drum.radius"), None);
/// assert_eq!(Scene::new(&settings)?.drum.unwrap().radius, 380.0);
///
/// let error = settings.with("drum.rpm", 500).unwrap_err();
/// assert_eq!(error.message, "drum.rpm is 500, but must be a number from -300 to 300");
/// # Ok::<(), garapon::scene::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Each field's checked value if it is given, indexed by the field's id.
    pub(super) values: Vec<Option<Value>>,
    pub(super) has_drum: bool,
    pub(super) has_flock: bool,
}

impl Settings {
    /// A world with no drum and no flock.
    #[inline(never)]
    pub fn empty() -> Self {
        Self { values: vec![None; ALL_FIELDS.len()], has_drum: false, has_flock: false }
    }

    /// Reads a whole scene. If it mentions neither `drum` nor `flock`, it gets those of the preset
    /// `festival`.
    pub fn from_value(scene: &Value) -> Result<Self, Error> {
        let given = Self::empty().merged(scene)?;
        if scene.get("drum").is_some() || scene.get("flock").is_some() {
            return Ok(given);
        }
        presets::festival_scaled_to(&given).merged(scene)
    }

    /// Returns these settings with one field changed, as in `settings.with("drum.balls", 200)`.
    ///
    /// The value may be a number of any type, a `bool`, a string, a pair of numbers or a `Vec`.
    /// [`Value::Null`] returns the field to its default. Setting a field of the drum or the flock
    /// adds that section.
    #[inline(never)]
    pub fn with(mut self, path: &str, value: impl IntoValue + LiteralTypes) -> Result<Self, Error> {
        let (section, name) = split_path(path);
        self.set_has_section(section, true);
        self.merge_member(section, name, &value.into_value())?;
        Ok(self)
    }

    /// Returns these settings with a partial scene merged in.
    pub fn merged(mut self, partial: &Value) -> Result<Self, Error> {
        let Value::Map(members) = partial else {
            return Err(Code::OBJECT.invalid_value("scene", partial, &[]));
        };
        for (name, value) in members {
            self.merge_member(TOP_LEVEL, name, value)?;
        }
        Ok(self)
    }

    /// Returns the value of a field, if it was given.
    pub fn get(&self, path: &str) -> Option<&Value> {
        let field = ALL_FIELDS.iter().find(|field| field.path == path)?;
        self.values[field.id].as_ref()
    }

    /// Returns the given fields as a nested scene, which [`Settings::from_value`] reads back.
    pub fn to_value(&self) -> Value {
        let mut scene = self.given_members(TOP_LEVEL);
        for section in SECTIONS {
            if self.has_section(section) {
                scene.push((section.to_string(), Value::Map(self.given_members(section))));
            } else if !self.has_drum && !self.has_flock {
                // A scene that left both out would be read back as the festival.
                scene.push((section.to_string(), Value::Null));
            }
        }
        Value::Map(scene)
    }

    fn given_members(&self, section: &str) -> Vec<(String, Value)> {
        let mut members = Vec::new();
        for (field, value) in self.given_fields() {
            let (field_section, name) = field.section_and_name();
            if field_section == section {
                members.push((name.to_string(), value.clone()));
            }
        }
        members
    }

    /// Merges in one member of a partial scene, which is a field or a whole section.
    fn merge_member(&mut self, section: &str, name: &str, value: &Value) -> Result<(), Error> {
        if section == TOP_LEVEL && SECTIONS.contains(&name) {
            return self.merge_section(name, value);
        }
        let field = ALL_FIELDS
            .iter()
            .find(|field| field.section_and_name() == (section, name))
            .ok_or_else(|| unknown_member(section, name))?;
        self.values[field.id] = match value {
            Value::Null => None,
            _ => Some(field.check(field.path, value)?),
        };
        Ok(())
    }

    fn merge_section(&mut self, section: &str, value: &Value) -> Result<(), Error> {
        match value {
            Value::Map(members) => {
                self.set_has_section(section, true);
                for (name, member) in members {
                    self.merge_member(section, name, member)?;
                }
            }
            Value::Null => {
                self.set_has_section(section, false);
                for field in fields_in(section) {
                    self.values[field.id] = None;
                }
            }
            _ => return Err(Code::SECTION.invalid_value(section, value, &[])),
        }
        Ok(())
    }

    /// Only the drum and the flock can be absent.
    #[inline(never)]
    fn has_section(&self, section: &str) -> bool {
        match section {
            "drum" => self.has_drum,
            "flock" => self.has_flock,
            _ => true,
        }
    }

    #[inline(never)]
    fn set_has_section(&mut self, section: &str, is_present: bool) {
        match section {
            "drum" => self.has_drum = is_present,
            "flock" => self.has_flock = is_present,
            _ => {}
        }
    }
}

// The engine's own access to fields. These methods do not check the values that they store.
impl Settings {
    /// Settings with a drum and a flock, in which every field that has a fixed default is given.
    pub(super) fn fixed_defaults() -> Self {
        Self { has_drum: true, has_flock: true, ..Self::empty() }.with_fixed_defaults()
    }

    /// Returns a copy in which the fixed defaults of its sections are filled in.
    #[inline(never)]
    pub(super) fn with_fixed_defaults(&self) -> Self {
        let mut filled = self.clone();
        for (field, value) in ALL_FIELDS.iter().zip(&mut filled.values) {
            if value.is_none() && self.has_section(field.section()) {
                *value = field.default_value();
            }
        }
        filled
    }

    pub(crate) fn with_seed(mut self, seed: u32) -> Self {
        self.set(WORLD.seed, f64::from(seed));
        self
    }

    /// Returns these settings with the `view` section of `other`.
    pub(crate) fn with_view_of(mut self, other: &Self) -> Self {
        for field in fields_in("view") {
            self.values[field.id] = other.values[field.id].clone();
        }
        self
    }

    /// Stores a value, and adds the field's section if it is absent.
    #[inline(never)]
    pub(super) fn set(&mut self, key: Key, value: impl Into<Value>) {
        self.set_has_section(key.field().section(), true);
        self.values[key.id] = Some(value.into());
    }

    pub(super) fn set_to_fixed_default(&mut self, key: Key) {
        self.values[key.id] = key.field().default_value();
    }

    pub(super) fn unset(&mut self, key: Key) {
        self.values[key.id] = None;
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.values[key.id].is_some()
    }

    /// A field's value, or `Null` if it is not given.
    #[inline(never)]
    pub(super) fn value(&self, key: Key) -> &Value {
        self.values[key.id].as_ref().unwrap_or(&Value::Null)
    }

    /// A field's number before it is rounded to the engine's type, or zero if it is not given.
    #[inline(never)]
    pub(super) fn number(&self, key: Key) -> f64 {
        FromChecked::from_checked(self.value(key))
    }

    /// The two ends of a field's interval, or zeros if it is not given.
    #[inline(never)]
    pub(super) fn interval(&self, key: Key) -> [f64; 2] {
        FromChecked::from_checked(self.value(key))
    }

    /// The fields that are given, with their values, in the order of their ids.
    pub(super) fn given_fields(&self) -> impl Iterator<Item = (&'static Field, &Value)> {
        ALL_FIELDS.iter().filter_map(|field| Some((field, self.values[field.id].as_ref()?)))
    }
}

fn fields_in(section: &str) -> impl Iterator<Item = &'static Field> {
    ALL_FIELDS.iter().filter(move |field| field.section() == section)
}

/// The error for a `name` that `section` does not have. It lists the names that are allowed there.
fn unknown_member(section: &str, name: &str) -> Error {
    let mut known_names: Vec<&str> =
        fields_in(section).map(Field::section_and_name).map(|(_, name)| name).collect();
    let path = if section == TOP_LEVEL {
        known_names.extend(SECTIONS);
        excerpt(name)
    } else {
        format!("{section}.{}", excerpt(name))
    };
    Error::unknown_field(&path, &known_names)
}

//! The fields that a user has set. The others follow their defaults, which may depend on these.

use super::fields::WORLD;
use super::form::unknown_field;
use super::row::Key;
use super::value::excerpt;
use super::{ALL_FIELDS, Code, Error, Field, Value, presets};

const SECTIONS: [&str; 3] = ["drum", "flock", "view"];

/// A scene as it was asked for: each field is valid by itself, or not given.
/// [`Scene::new`](super::Scene::new) fills in the rest and checks the fields against each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// By the fields' ids.
    pub(super) values: Vec<Option<Value>>,
    pub(super) drum: bool,
    pub(super) flock: bool,
}

impl Settings {
    /// A world with no drum and no flock.
    pub fn empty() -> Self {
        Self { values: vec![None; ALL_FIELDS.len()], drum: false, flock: false }
    }

    /// Reads a whole scene. One that mentions neither a drum nor a flock is the festival.
    pub fn from_value(scene: &Value) -> Result<Self, Error> {
        let given = Self::empty().merged(scene)?;
        if scene.get("drum").is_some() || scene.get("flock").is_some() {
            return Ok(given);
        }
        presets::festival_in(&given).merged(scene)
    }

    /// These settings with one field changed: `settings.with("drum.balls", 200)`.
    /// Setting a field of the drum or the flock adds that section.
    pub fn with(mut self, path: &str, value: impl Into<Value>) -> Result<Self, Error> {
        let (section, name) = path.split_once(['.']).unwrap_or(("", path));
        self.enable(section, true);
        self.merge_member(section, name, &value.into())?;
        Ok(self)
    }

    /// These settings with a partial scene merged in.
    pub fn merged(mut self, partial: &Value) -> Result<Self, Error> {
        let Value::Map(members) = partial else {
            return Err(Code::OBJECT.refuse("scene", partial, &[]));
        };
        for (name, value) in members {
            self.merge_member("", name, value)?;
        }
        Ok(self)
    }

    fn merge_member(&mut self, section: &str, name: &str, value: &Value) -> Result<(), Error> {
        if section.is_empty() && SECTIONS.contains(&name) {
            return self.merge_section(name, value);
        }
        let index = ALL_FIELDS.iter().position(|field| field.section_and_name() == (section, name));
        let index = index.ok_or_else(|| unknown_member(section, name))?;
        let field = &ALL_FIELDS[index];
        self.values[index] = match value {
            Value::Null => None,
            _ => Some(field.check(field.path, value)?),
        };
        Ok(())
    }

    fn merge_section(&mut self, section: &str, value: &Value) -> Result<(), Error> {
        self.enable(section, *value != Value::Null);
        match value {
            Value::Map(members) => {
                for (name, member) in members {
                    self.merge_member(section, name, member)?;
                }
            }
            Value::Null => {
                for (field, value) in ALL_FIELDS.iter().zip(&mut self.values) {
                    value.take_if(|_| field.section_and_name().0 == section);
                }
            }
            _ => return Err(Code::SECTION.refuse(section, value, &[])),
        }
        Ok(())
    }

    pub(super) fn enable(&mut self, section: &str, on: bool) {
        match section {
            "drum" => self.drum = on,
            "flock" => self.flock = on,
            _ => {}
        }
    }

    pub(super) fn has_section(&self, section: &str) -> bool {
        (section != "drum" || self.drum) && (section != "flock" || self.flock)
    }

    /// The value of a field, if it was given.
    pub fn get(&self, path: &str) -> Option<&Value> {
        self.values[ALL_FIELDS.iter().position(|field| field.path == path)?].as_ref()
    }

    /// The given fields as a nested scene, which [`Settings::from_value`] reads back.
    pub fn to_value(&self) -> Value {
        let members_of = |section: &str| {
            let mut members = Vec::new();
            for (field, value) in ALL_FIELDS.iter().zip(&self.values) {
                let (its_section, name) = field.section_and_name();
                if let Some(value) = value.as_ref().filter(|_| its_section == section) {
                    members.push((name.to_string(), value.clone()));
                }
            }
            members
        };
        let mut scene = members_of("");
        for section in SECTIONS {
            if self.has_section(section) {
                scene.push((section.into(), Value::Map(members_of(section))));
            } else if !self.drum && !self.flock {
                // Leaving both out would mean the festival.
                scene.push((section.into(), Value::Null));
            }
        }
        Value::Map(scene)
    }
}

/// How the engine reads and writes a field.
impl Settings {
    /// A copy in which every field with a constant default is given.
    pub(super) fn with_plain_defaults(&self) -> Self {
        let mut filled = self.clone();
        for (field, value) in ALL_FIELDS.iter().zip(&mut filled.values) {
            if value.is_none() && self.has_section(field.section_and_name().0) {
                *value = field.default_value();
            }
        }
        filled
    }

    pub(crate) fn with_seed(mut self, seed: u32) -> Self {
        *self.slot(WORLD.seed) = Some(f64::from(seed).into());
        self
    }

    pub(super) fn slot(&mut self, key: Key) -> &mut Option<Value> {
        &mut self.values[key.0]
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.values[key.0].is_some()
    }

    /// `Null` if the field is not given.
    pub(super) fn value(&self, key: Key) -> &Value {
        self.values[key.0].as_ref().unwrap_or(&Value::Null)
    }

    /// Unrounded, whatever the field's type.
    pub(super) fn number(&self, key: Key) -> f64 {
        self.value(key).as_number().unwrap_or_default()
    }
}

fn unknown_member(section: &str, name: &str) -> Error {
    let all = ALL_FIELDS.iter().map(Field::section_and_name);
    let mut known: Vec<_> = all.filter(|it| it.0 == section).map(|it| it.1).collect();
    let mut field = excerpt(name);
    if section.is_empty() {
        known.extend(SECTIONS);
    } else {
        field = format!("{section}.{field}");
    }
    unknown_field(&field, &known)
}

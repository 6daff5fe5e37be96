//! The difference between two [`Settings`], as a list of edits. A tape stores settings in this form.
//!
//! | Edit                    | Meaning                                           |
//! |-------------------------|---------------------------------------------------|
//! | `[has_drum, has_flock]` | Says which sections there are                     |
//! | `[id]`                  | Gives a field its fixed default                   |
//! | `[id, value]`           | Gives a field a value, or with `null` leaves it out |
//! | `[id, index, item]`     | Replaces one object in a field's list             |
//!
//! The last form keeps a tape small while one of many obstacles or walls is dragged.

use super::{ALL_FIELDS, Field, IntoValue, Settings, Value};

impl Settings {
    /// Returns the list of edits that turn `old` into these settings.
    pub(crate) fn edits_from(&self, old: &Self) -> Value {
        let mut edits = Vec::new();
        if self.has_drum != old.has_drum || self.has_flock != old.has_flock {
            edits.push(Value::List(vec![self.has_drum.into(), self.has_flock.into()]));
        }
        for field in &ALL_FIELDS {
            let old_value = old.values[field.id].as_ref().unwrap_or(&Value::Null);
            let new_value = self.values[field.id].as_ref().unwrap_or(&Value::Null);
            if old_value != new_value {
                edits.push(edit_of(field, old_value, new_value));
            }
        }
        Value::List(edits)
    }

    /// Makes a list of edits. It returns `None` at an edit that this release does not allow.
    pub(crate) fn edit(&mut self, edits: &Value) -> Option<()> {
        for edit in edits.items() {
            match edit.items() {
                [Value::Flag(has_drum), Value::Flag(has_flock)] => {
                    self.has_drum = *has_drum;
                    self.has_flock = *has_flock;
                }
                [Value::Number(id), arguments @ ..] => {
                    self.edit_field(ALL_FIELDS.get(*id as usize)?, arguments)?;
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn edit_field(&mut self, field: &Field, arguments: &[Value]) -> Option<()> {
        let stored = &mut self.values[field.id];
        match arguments {
            [] => *stored = field.default_value(),
            [Value::Null] => *stored = None,
            [value] => *stored = Some(field.check(field.path, value).ok()?),
            [Value::Number(index), item @ Value::Map(_)] => {
                let checked = field.check(field.path, &Value::List(vec![item.clone()])).ok()?;
                // The item is missing if a rule added it, and that rule is not running now.
                if let Some(Value::List(items)) = stored
                    && let Some(old_item) = items.get_mut(*index as usize)
                {
                    *old_item = checked.items().first()?.clone();
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// An estimate of the memory that the given values take.
    pub(crate) fn byte_size(&self) -> usize {
        self.values.iter().flatten().map(Value::byte_size).sum()
    }
}

fn edit_of(field: &Field, old: &Value, new: &Value) -> Value {
    let mut edit = vec![field.id.into_value()];
    if let Some(index) = only_changed_object(old.items(), new.items()) {
        edit.push(index.into_value());
        edit.push(new.items()[index].clone());
    } else if !field.is_default(new) {
        edit.push(new.clone());
    }
    Value::List(edit)
}

/// The index at which two lists of objects differ, if they differ in nothing else.
fn only_changed_object(old: &[Value], new: &[Value]) -> Option<usize> {
    let index = old.iter().zip(new).position(|(old_item, new_item)| old_item != new_item)?;
    let is_object = matches!(new[index], Value::Map(_));
    (is_object && old[index + 1..] == new[index + 1..]).then_some(index)
}

//! Packs a list of [`Value`]s into bytes that gzip well. `docs/formats.md` describes the layout.
//!
//! The calls of a drag differ only in their numbers. So consecutive values of one shape form a
//! block, which stores the shape once and then a column for each number in it. A column stores
//! second differences. These are zero for a constant or a steady count, and small for a hand's path.

use crate::scene::Value;
use crate::support::memory;

// The tags of a shape.
const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const NUMBER: u8 = 3;
const TEXT: u8 = 4;
const LIST: u8 = 5;
const MAP: u8 = 6;

/// A column's first byte is its number of decimals, which is an index into this.
const POWERS_OF_TEN: [f64; 7] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6];
/// In place of a number of decimals, this says that a column holds the bits of each `f64`.
const RAW_BITS: usize = POWERS_OF_TEN.len();

/// A valid call is seven levels deep at most. The limit keeps a forged one from overflowing the
/// stack.
const MAX_DEPTH: u32 = 10;

pub(super) fn write(rows: &[&Value], bytes: &mut Vec<u8>) {
    let mut block_shape = Vec::new();
    let mut block_numbers = Vec::new();
    let mut row_count = 0;
    for row in rows {
        let mut shape = Vec::new();
        let mut numbers = Vec::new();
        split(row, &mut shape, &mut numbers);
        if shape != block_shape {
            write_block(&block_shape, &block_numbers, row_count, bytes);
            block_shape = shape;
            block_numbers.clear();
            row_count = 0;
        }
        block_numbers.extend_from_slice(&numbers);
        row_count += 1;
    }
    write_block(&block_shape, &block_numbers, row_count, bytes);
}

/// Appends a value's numbers to `numbers`, and all the rest of it to `shape`.
fn split(value: &Value, shape: &mut Vec<u8>, numbers: &mut Vec<f64>) {
    match value {
        Value::Null | Value::Other(_) => shape.push(NULL),
        Value::Flag(flag) => shape.push(if *flag { TRUE } else { FALSE }),
        Value::Number(number) => {
            shape.push(NUMBER);
            numbers.push(*number);
        }
        Value::Text(text) => {
            shape.push(TEXT);
            write_text(text, shape);
        }
        Value::List(items) => {
            shape.push(LIST);
            write_varint(items.len() as u64, shape);
            for item in items {
                split(item, shape, numbers);
            }
        }
        Value::Map(members) => {
            shape.push(MAP);
            write_varint(members.len() as u64, shape);
            for (name, member) in members {
                write_text(name, shape);
                split(member, shape, numbers);
            }
        }
    }
}

/// `numbers` holds the numbers of the first row, then those of the second, and so on.
#[inline(never)]
fn write_block(shape: &[u8], numbers: &[f64], row_count: usize, bytes: &mut Vec<u8>) {
    if row_count == 0 {
        return;
    }
    write_varint(row_count as u64, bytes);
    bytes.extend_from_slice(shape);
    let column_count = numbers.len() / row_count;
    for column_index in 0..column_count {
        let column = || (0..row_count).map(|row| numbers[row * column_count + column_index]);
        let is_exact = |decimals: &usize| {
            column().all(|number| {
                to_number(to_integer(number, *decimals), *decimals).to_bits() == number.to_bits()
            })
        };
        let decimals = (0..RAW_BITS).find(is_exact).unwrap_or(RAW_BITS);
        bytes.push(decimals as u8);
        let mut predictor = Predictor::default();
        for number in column() {
            let integer = to_integer(number, decimals);
            let error = integer.wrapping_sub(predictor.prediction());
            predictor.observe(integer);
            // Zigzag encoding moves the sign to the lowest bit, so small negative errors are short.
            write_varint(((error << 1) ^ (error >> 63)) as u64, bytes);
        }
    }
}

#[inline(never)]
fn to_integer(number: f64, decimals: usize) -> i64 {
    match POWERS_OF_TEN.get(decimals) {
        Some(power) => (number * power).round_ties_even() as i64,
        None => number.to_bits() as i64,
    }
}

#[inline(never)]
fn to_number(integer: i64, decimals: usize) -> f64 {
    match POWERS_OF_TEN.get(decimals) {
        Some(power) => integer as f64 / power,
        None => f64::from_bits(integer as u64),
    }
}

/// Predicts that a column goes on in a straight line through its last two integers.
#[derive(Default)]
struct Predictor {
    last: Option<i64>,
    slope: i64,
}

impl Predictor {
    fn prediction(&self) -> i64 {
        self.last.unwrap_or(0).wrapping_add(self.slope)
    }

    fn observe(&mut self, integer: i64) {
        self.slope = integer.wrapping_sub(self.last.unwrap_or(integer));
        self.last = Some(integer);
    }
}

#[inline(never)]
fn write_text(text: &str, bytes: &mut Vec<u8>) {
    write_varint(text.len() as u64, bytes);
    bytes.extend_from_slice(text.as_bytes());
}

/// Writes unsigned LEB128: seven bits in each byte, whose top bit says that more follow.
#[inline(never)]
fn write_varint(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Reads what [`write`] wrote. It never builds values that take more than a given number of bytes.
pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    /// How much memory the values that are still to be read may take.
    room: usize,
    /// Whether reading failed because there was no room, and not because the bytes make no sense.
    pub is_out_of_room: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], room: usize) -> Self {
        Self { bytes, room, is_out_of_room: false }
    }

    pub fn read_rows(&mut self) -> Option<Vec<Value>> {
        let mut rows = Vec::new();
        while !self.bytes.is_empty() {
            let row_count = self.read_count().filter(|&count| count > 0)?;
            let shape = self.read_shape(0)?;
            // Reading the shape took the room for one row.
            let block_bytes = shape.byte_size().saturating_mul(row_count - 1);
            self.take_room(block_bytes)?;
            if memory::require(2 * block_bytes).is_err() {
                self.is_out_of_room = true;
                return None;
            }
            let first_row = rows.len();
            for _ in 0..row_count {
                rows.push(shape.clone());
            }
            let mut numbers = Vec::new();
            for row in &mut rows[first_row..] {
                collect_numbers(row, &mut numbers);
            }
            let column_count = numbers.len() / row_count;
            for column_index in 0..column_count {
                let decimals = self.read_count().filter(|&decimals| decimals <= RAW_BITS)?;
                let mut predictor = Predictor::default();
                for row in 0..row_count {
                    let integer = predictor.prediction().wrapping_add(self.read_signed()?);
                    predictor.observe(integer);
                    *numbers[row * column_count + column_index] = to_number(integer, decimals);
                }
            }
        }
        Some(rows)
    }

    /// Reads a value whose numbers are all zero.
    fn read_shape(&mut self, depth: u32) -> Option<Value> {
        self.take_room(Value::BYTES_EACH)?;
        let tag = self.read_byte().filter(|_| depth <= MAX_DEPTH)?;
        Some(match tag {
            NULL => Value::Null,
            FALSE | TRUE => Value::Flag(tag == TRUE),
            NUMBER => Value::Number(0.0),
            TEXT => Value::Text(self.read_text()?),
            LIST => {
                let mut items = Vec::new();
                for _ in 0..self.read_count()? {
                    items.push(self.read_shape(depth + 1)?);
                }
                Value::List(items)
            }
            MAP => {
                let mut members = Vec::new();
                for _ in 0..self.read_count()? {
                    self.take_room(Value::BYTES_EACH)?;
                    members.push((self.read_text()?, self.read_shape(depth + 1)?));
                }
                Value::Map(members)
            }
            _ => return None,
        })
    }

    #[inline(never)]
    fn take_room(&mut self, byte_count: usize) -> Option<()> {
        self.is_out_of_room = byte_count > self.room;
        self.room = self.room.checked_sub(byte_count)?;
        Some(())
    }

    #[inline(never)]
    fn read_text(&mut self) -> Option<String> {
        let length = self.read_count()?;
        let (text, rest) = self.bytes.split_at_checked(length)?;
        self.bytes = rest;
        self.take_room(length)?;
        Some(str::from_utf8(text).ok()?.to_string())
    }

    fn read_signed(&mut self) -> Option<i64> {
        let zigzag = self.read_varint()?;
        Some((zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    #[inline(never)]
    fn read_count(&mut self) -> Option<usize> {
        self.read_varint()?.try_into().ok()
    }

    #[inline(never)]
    fn read_varint(&mut self) -> Option<u64> {
        let mut number = 0;
        let mut shift = 0;
        loop {
            let byte = self.read_byte()?;
            number |= u64::from(byte & 0x7f).checked_shl(shift)?;
            if byte < 0x80 {
                return Some(number);
            }
            shift += 7;
        }
    }

    fn read_byte(&mut self) -> Option<u8> {
        self.bytes.split_off_first().copied()
    }
}

/// Appends a reference to each number in `value`, in the order of [`split`].
fn collect_numbers<'a>(value: &'a mut Value, numbers: &mut Vec<&'a mut f64>) {
    match value {
        Value::Number(number) => numbers.push(number),
        Value::List(items) => {
            for item in items {
                collect_numbers(item, numbers);
            }
        }
        Value::Map(members) => {
            for (_, member) in members {
                collect_numbers(member, numbers);
            }
        }
        _ => {}
    }
}

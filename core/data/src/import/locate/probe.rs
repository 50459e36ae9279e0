//! A test of a few published values, which can be tried at any shift.

use serde::Deserialize;

use crate::edition::Hex;
use crate::import::image::Image;

/// A quarter of a pixel, for values that are published only as "about".
const TOLERANCE: u32 = 0x4000;

/// Turns a European address into this program's; `None` if its block has not been found.
pub(super) type Moved<'a> = &'a dyn Fn(u32) -> Option<u32>;

/// The place `at`, or the one reached from it by following a pointer and adding an offset, once for each of `via`.
#[derive(Deserialize)]
pub(super) struct Field {
    pub at: Hex,
    #[serde(default)]
    via: Vec<Hex>,
}

impl Field {
    pub fn address(&self, image: &Image, moved: Moved) -> Option<u32> {
        let start = moved(self.at.0)?;
        self.via.iter().try_fold(start, |address, offset| Some(image.word(address)?.wrapping_add(offset.0)))
    }

    pub fn word(&self, image: &Image, moved: Moved) -> Option<u32> {
        image.word(self.address(image, moved)?)
    }
}

#[derive(Deserialize)]
pub(super) struct Probe {
    /// For reports. It says what is expected.
    pub name: String,
    #[serde(flatten)]
    field: Field,
    /// The number of entries, where the expectation does not list them.
    #[serde(default)]
    count: u32,
    /// From one entry to the next, if they are not side by side.
    stride: Option<Hex>,
    #[serde(flatten)]
    expected: Expected,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Expected {
    Bytes(Vec<u8>),
    Words(Vec<Hex>),
    Near(Vec<Hex>),
    /// The least and the greatest value.
    Within([i32; 2]),
    /// Each word is this much more than the one before.
    Step(Hex),
    /// Each word is at least this much more than the one before.
    LeastStep(u32),
    /// Numbers below this one, and then a negative one.
    EndedListBelow(i32),
    PointTo(Vec<Hex>),
    PointToAny(Vec<Hex>),
    /// Each word is the address of a record of a table.
    PointInto {
        table: Hex,
        count: u32,
        stride: Hex,
    },
    /// Each word points to a text that starts and ends so.
    Texts {
        start: String,
        end: String,
    },
}

impl Probe {
    pub fn holds(&self, image: &Image, moved: Moved) -> bool {
        let Some(first) = self.field.address(image, moved) else { return false };
        let natural_stride = if matches!(self.expected, Expected::Bytes(_)) { 1 } else { 4 };
        let stride = self.stride.map_or(natural_stride, |stride| stride.0);
        let entry = |index: u32| first.wrapping_add(index * stride);
        let word = |index: u32| image.word(entry(index));
        let all = |test: &dyn Fn(u32) -> bool| (0..self.count.max(1)).all(|index| word(index).is_some_and(test));
        let each = |list: &[Hex], test: &dyn Fn(u32, u32) -> bool| {
            list.iter().zip(0..).all(|(wanted, index)| word(index).is_some_and(|found| test(wanted.0, found)))
        };
        let steps = |test: &dyn Fn(u32) -> bool| {
            (1..self.count)
                .all(|index| word(index).zip(word(index - 1)).and_then(|(b, a)| b.checked_sub(a)).is_some_and(test))
        };
        match &self.expected {
            Expected::Bytes(bytes) => {
                bytes.iter().zip(0..).all(|(byte, i)| image.at(entry(i)).rest().first() == Some(byte))
            }
            Expected::Words(words) => each(words, &|wanted, found| wanted == found),
            Expected::Near(words) => {
                each(words, &|wanted, found| wanted.cast_signed().abs_diff(found.cast_signed()) <= TOLERANCE)
            }
            Expected::Within([least, most]) => all(&|found| (least..=most).contains(&&found.cast_signed())),
            Expected::Step(step) => steps(&|found| found == step.0),
            Expected::LeastStep(least) => steps(&|found| found >= *least),
            Expected::EndedListBelow(limit) => {
                let mut numbers = (0..self.count).map_while(word).map(u32::cast_signed);
                numbers.find(|number| !(0..*limit).contains(number)).is_some_and(i32::is_negative)
            }
            Expected::PointTo(targets) => each(targets, &|target, found| moved(target) == Some(found)),
            Expected::PointToAny(targets) => all(&|found| targets.iter().any(|target| moved(target.0) == Some(found))),
            Expected::PointInto { table, count, stride } => all(&|found| {
                let offset = moved(table.0).and_then(|table| found.checked_sub(table));
                offset.is_some_and(|offset| offset.is_multiple_of(stride.0) && offset / stride.0 < *count)
            }),
            Expected::Texts { start, end } => all(&|found| is_text(image, found, start, end)),
        }
    }

    /// Whether passing is unlikely to be chance. Runs of zeros, for one, pass every test of a range.
    pub fn is_distinctive(&self) -> bool {
        !matches!(self.expected, Expected::Within(_) | Expected::LeastStep(_) | Expected::EndedListBelow(_))
    }

    /// The European addresses that must have moved by the block's shift for this to hold.
    pub fn addresses(&self) -> impl Iterator<Item = u32> {
        let targets = match &self.expected {
            Expected::PointTo(targets) | Expected::PointToAny(targets) => targets.as_slice(),
            _ => &[],
        };
        targets.iter().chain([&self.field.at]).map(|address| address.0)
    }
}

/// The builds differ in letter case and in their kind of slash.
pub(super) fn is_text(image: &Image, address: u32, start: &str, end: &str) -> bool {
    let plain = |byte: &u8| if *byte == b'\\' { b'/' } else { byte.to_ascii_lowercase() };
    let same = |found: &[u8], wanted: &str| found.iter().map(plain).eq(wanted.as_bytes().iter().map(plain));
    let at = image.at(address);
    // Most words that point into the image fail here, before the search for the text's end.
    at.rest().get(..start.len()).is_some_and(|found| same(found, start))
        && at
            .text_bytes()
            .is_some_and(|text| text.len().checked_sub(end.len()).is_some_and(|at| same(&text[at..], end)))
}

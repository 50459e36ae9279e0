//! CBOR as a tree that can be changed without knowing what it means.

use minicbor::data::{Int, Type};
use minicbor::{Decoder, Encoder};
use openrf_data::math::Random;

#[derive(Clone, PartialEq)]
pub enum Item {
    Null,
    Bool(bool),
    Number(Int),
    Bytes(Vec<u8>),
    Text(String),
    Array(Vec<Item>),
    /// Each entry is an array of its key and its value.
    Map(Vec<Item>),
}

/// A longer array is taken for a list, and a shorter one for a struct or an enum.
const MOST_FIELDS: usize = 40;

impl Item {
    pub fn parse(bytes: &[u8]) -> Self {
        Self::read(&mut Decoder::new(bytes)).expect("a state has only these kinds of item")
    }

    fn read(decoder: &mut Decoder) -> Result<Self, minicbor::decode::Error> {
        Ok(match decoder.datatype()? {
            Type::Null => decoder.null().map(|()| Self::Null)?,
            Type::Bool => Self::Bool(decoder.bool()?),
            Type::Bytes => Self::Bytes(decoder.bytes()?.into()),
            Type::String => Self::Text(decoder.str()?.into()),
            Type::Array => {
                Self::Array((0..decoder.array()?.unwrap_or(0)).map(|_| Self::read(decoder)).collect::<Result<_, _>>()?)
            }
            Type::MapIndef => {
                let mut entries = decoder.map().map(|_| Vec::new())?;
                while decoder.datatype()? != Type::Break {
                    entries.push(Self::Array(vec![Self::read(decoder)?, Self::read(decoder)?]));
                }
                decoder.set_position(decoder.position() + 1);
                Self::Map(entries)
            }
            _ => Self::Number(decoder.int()?),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut encoder = Encoder::new(Vec::new());
        self.write(&mut encoder);
        encoder.into_writer()
    }

    fn write(&self, encoder: &mut Encoder<Vec<u8>>) {
        let written = match self {
            Self::Null => encoder.null(),
            Self::Bool(value) => encoder.bool(*value),
            Self::Number(value) => encoder.int(*value),
            Self::Bytes(bytes) => encoder.bytes(bytes),
            Self::Text(text) => encoder.str(text),
            Self::Array(items) => encoder.array(items.len() as u64).map(|encoder| Self::write_all(items, encoder)),
            Self::Map(entries) => {
                let whole = entries.iter().map(Self::children).filter(|entry| entry.len() == 2);
                encoder.begin_map().and_then(|encoder| Self::write_all(whole.flatten(), encoder).end())
            }
        };
        written.expect("writing to a vector cannot fail");
    }

    fn write_all<'a>(
        items: impl IntoIterator<Item = &'a Self>,
        encoder: &mut Encoder<Vec<u8>>,
    ) -> &mut Encoder<Vec<u8>> {
        items.into_iter().for_each(|item| item.write(encoder));
        encoder
    }

    fn children(&self) -> &[Self] {
        if let Self::Array(items) | Self::Map(items) = self { items } else { &[] }
    }

    /// The numbers and other leaves that it holds, with a run of equal items counted once.
    fn variety(&self) -> usize {
        self.children().chunk_by(Self::eq).map(|run| run[0].variety()).sum::<usize>().max(1)
    }

    /// Small parts get more than their share, and a run of equal items no more than one of them.
    fn pick_child(&self, random: &mut Random) -> Option<usize> {
        let (mut tickets, mut start) = (Vec::new(), 0);
        for run in self.children().chunk_by(Self::eq) {
            let index = start + random.range(run.len() as i32) as usize;
            tickets.extend(std::iter::repeat_n(index, run[0].variety().isqrt()));
            start += run.len();
        }
        tickets.get(random.range(tickets.len() as i32) as usize).copied()
    }

    /// Changes one item somewhere inside. `donor` is the same part of another state.
    pub fn mutate(&mut self, donor: Option<&Self>, number: i64, random: &mut Random) {
        let inner = self.pick_child(random).filter(|_| random.range(16) > 0);
        let is_list = matches!(self, Self::Map(_)) || self.children().len() > MOST_FIELDS;
        match (self, inner) {
            (Self::Array(items) | Self::Map(items), Some(index)) => {
                let donor = donor.and_then(|donor| {
                    let index = if is_list { donor.pick_child(random)? } else { index };
                    donor.children().get(index)
                });
                items[index].mutate(donor, number, random);
            }
            (item, _) => item.replace(donor, number, random),
        }
    }

    fn replace(&mut self, donor: Option<&Self>, number: i64, random: &mut Random) {
        let small = Self::Number(random.range(24).into());
        let repeats = 1 << random.range(8);
        let donor = donor.filter(|donor| *donor != self);
        match (random.range(8), &mut *self, donor) {
            // This is how an enum gets another variant with fields that suit it, and an absent value comes to be.
            (0..4, Self::Array(_) | Self::Null, Some(donor)) | (0, _, Some(donor)) => self.clone_from(donor),
            (1, ..) => *self = Self::Null,
            (2 | 3, Self::Number(_), _) => *self = small,
            (4, Self::Array(_), _) => {
                let fields = vec![Self::Number(random.range(2).into()); MOST_FIELDS];
                *self = Self::Array(vec![small, Self::Array(fields)]);
            }
            (5, Self::Array(items), _) => items.truncate(random.range(items.len() as i32) as usize),
            (6, Self::Array(items), _) => items.reverse(),
            (_, Self::Array(items), _) => items.extend(vec![items.last().cloned().unwrap_or(small); repeats]),
            (_, Self::Bool(value), _) => *value ^= true,
            (2, Self::Bytes(bytes), _) => bytes.resize(repeats - 1, number as u8),
            (_, Self::Bytes(bytes), _) => {
                let start = random.range(bytes.len() as i32) as usize;
                bytes[start..].iter_mut().take(repeats * repeats).for_each(|byte| *byte = number as u8);
            }
            (_, Self::Text(text), _) => *text = "\0%sé\u{10ffff}\nW".repeat(repeats - 1),
            (_, Self::Number(_) | Self::Null | Self::Map(_), _) => *self = Self::Number(number.into()),
        }
    }
}

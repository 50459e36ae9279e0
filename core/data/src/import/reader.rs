//! What the readers of all tables share: roots, hooks, what is loaded so far and what has been found wrong.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::image::{At, Image};
use super::stored::Stored;
use crate::edition::Addresses;
use crate::program::effect::Explosion;
use crate::program::model::Part;

const MAX_WARNINGS: usize = 100;

/// The meaning of each hook, by name, that one kind of field may hold.
pub(super) type Hooks<T> = [(&'static str, T)];

pub(super) struct Reader<'a> {
    image: &'a Image,
    pub addresses: &'a Addresses,
    pub parts: Loaded<Part>,
    pub explosions: Loaded<Explosion>,
    /// How many bytes of explosion scripts have been traced.
    pub script_bytes: usize,
    /// Flaws included.
    pub warnings: Vec<String>,
    pub first_flaw: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(image: &'a Image, addresses: &'a Addresses) -> Self {
        let (parts, explosions) = Default::default();
        Self { image, addresses, parts, explosions, script_bytes: 0, warnings: Vec::new(), first_flaw: None }
    }

    pub fn root(&self, name: &str) -> At<'a> {
        self.image.at(self.addresses.root(name))
    }

    pub fn value<T: Stored>(&self, root: &str) -> T {
        self.root(root).get(0)
    }

    pub fn is_root(&self, at: At, name: &str) -> bool {
        at.address == self.addresses.root(name)
    }

    /// What the hook at this address means; `None` if it is not among `hooks`.
    pub fn hook<T: Copy>(&self, address: u32, hooks: &Hooks<T>) -> Option<T> {
        hooks.iter().find(|(name, _)| self.addresses.is_hook(name, address)).map(|&(_, meaning)| meaning)
    }

    /// Notes something odd, which the game has a way of playing past.
    pub fn warn(&mut self, message: impl Display) {
        if self.warnings.len() < MAX_WARNINGS {
            let message = message.to_string();
            if !self.warnings.contains(&message) {
                self.warnings.push(message);
            }
        }
    }

    /// Notes something that no sound program has. The caller goes on with a safe value.
    pub fn flaw(&mut self, message: impl Display) {
        self.first_flaw.get_or_insert_with(|| message.to_string());
        self.warn(message);
    }

    /// A count or an index that must be from 0 to `most`.
    pub fn limited(&mut self, value: i32, most: usize, what: impl Display) -> usize {
        let safe = usize::try_from(value).unwrap_or(0).min(most);
        if safe as i32 != value {
            self.flaw(format_args!("{what} is {value}, outside 0 to {most}"));
        }
        safe
    }

    /// Reads a group of tables, and holds any read outside the image against them.
    pub fn section<T>(&mut self, subject: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let tables = read(self);
        if let Some(address) = self.image.take_stray_read() {
            self.flaw(format_args!("the {subject} tables lead to {address:#x}, outside the program"));
        }
        tables
    }
}

/// Records that are loaded once for each address, and numbered in the order in which they are finished.
#[derive(Default)]
pub(super) struct Loaded<T> {
    pub records: Vec<T>,
    numbers: BTreeMap<u32, u16>,
}

impl<T> Loaded<T> {
    pub fn number(&self, at: At) -> Option<u16> {
        self.numbers.get(&at.address).copied()
    }

    pub fn add(&mut self, at: At, record: T) -> u16 {
        let number = self.records.len() as u16;
        self.numbers.insert(at.address, number);
        self.records.push(record);
        number
    }

    pub fn take(&mut self) -> Vec<T> {
        std::mem::take(&mut self.records)
    }
}

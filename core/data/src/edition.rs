//! The builds of `RFIRE.BIN`, and the addresses of the tables in one of them.
//!
//! A *root* is a table that the game's code names; all other data hangs from a root by pointers.
//! A *hook* is a code address stored in a table, which is only ever compared.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use openrf_text::{Message, message};
use serde::{Deserialize, Serialize};

const CATALOGUE: &str = include_str!("../../../info/editions.json");

/// Which program a file is, as far as that can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Known by its checksum.
    European,
    /// Known by its size, as nobody has published its checksum.
    Installed,
    /// Likewise.
    Us,
    /// Another file with every table at its European address: the built-in game, or a patched European program.
    EuropeanLayout,
    /// A program that is only known by the search for its tables.
    Unknown { crc32: u32 },
}

impl Build {
    /// The retail build that a file's size and checksum point to.
    pub(crate) fn recognise(size: usize, crc32: u32) -> Option<Self> {
        let Catalogue { european, installed, us, .. } = Catalogue::read();
        let is = |known: &KnownFile| known.size == size && known.crc32.is_none_or(|known| known.0 == crc32);
        [(european, Self::European), (installed, Self::Installed), (us, Self::Us)]
            .into_iter()
            .find_map(|(known, build)| is(&known).then_some(build))
    }

    /// The number that stands for this build in a savestate: its checksum where that is what identifies it, and
    /// otherwise its size. The built-in game is 0 in every release, so that better art does not cost a player their
    /// states.
    pub fn number(self) -> u32 {
        match self {
            Self::EuropeanLayout => 0,
            Self::European => 0x64c4_9a1b,
            Self::Installed => 401_920,
            Self::Us => 432_128,
            Self::Unknown { crc32 } => crc32,
        }
    }

    /// Whether it is taken for a game that was sold, and so has the original's maps.
    pub fn is_retail(self) -> bool {
        self != Self::EuropeanLayout
    }

    pub fn from_number(number: u32) -> Self {
        let named = [Self::EuropeanLayout, Self::European, Self::Installed, Self::Us];
        named.into_iter().find(|build| build.number() == number).unwrap_or(Self::Unknown { crc32: number })
    }
}

impl From<&Build> for Message {
    fn from(build: &Build) -> Self {
        match build {
            Build::European => message!(EuropeanDisc),
            Build::Installed => message!(InstalledCopy),
            Build::Us => message!(UsDisc),
            Build::EuropeanLayout => message!(BuiltInGame),
            Build::Unknown { crc32 } => message!(UnknownEdition, crc32 = format!("{crc32:08x}")),
        }
    }
}

impl Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::from(self).fmt(f)
    }
}

/// What identifies a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub build: Build,
    /// The file's length in bytes.
    pub size: usize,
    /// The checksum of the whole file.
    pub crc32: u32,
}

impl Edition {
    pub fn european() -> Self {
        Self { build: Build::European, size: Catalogue::read().european.size, crc32: Build::European.number() }
    }
}

/// Where one program has its roots and hooks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Addresses {
    pub(crate) roots: BTreeMap<String, u32>,
    /// A hook that no table holds is missing from any build but the European one.
    pub(crate) hooks: BTreeMap<String, u32>,
}

impl Addresses {
    /// Those of the European disc, which the built-in game shares.
    pub fn european() -> Self {
        let Catalogue { roots, hooks, .. } = Catalogue::read();
        let [roots, hooks] = [roots, hooks].map(|map| map.into_iter().map(|(name, Hex(at))| (name, at)).collect());
        Self { roots, hooks }
    }

    /// The address of a root.
    ///
    /// # Panics
    /// If no root has that name. Names come from our code, never from a disc.
    #[track_caller]
    pub fn root(&self, name: &str) -> u32 {
        *self.roots.get(name).unwrap_or_else(|| panic!("no root is called {name}"))
    }

    /// The address of a hook.
    ///
    /// # Panics
    /// If no hook of that name is known.
    #[track_caller]
    pub fn hook(&self, name: &str) -> u32 {
        *self.hooks.get(name).unwrap_or_else(|| panic!("no hook is called {name}"))
    }

    pub fn is_hook(&self, name: &str, address: u32) -> bool {
        self.hooks.get(name) == Some(&address)
    }

    /// Every root's name and address, in order of name.
    pub fn roots(&self) -> impl Iterator<Item = (&str, u32)> {
        self.roots.iter().map(|(name, &address)| (name.as_str(), address))
    }

    /// Every hook's name and address, in order of name.
    pub fn hooks(&self) -> impl Iterator<Item = (&str, u32)> {
        self.hooks.iter().map(|(name, &address)| (name.as_str(), address))
    }
}

#[derive(Deserialize)]
struct Catalogue {
    european: KnownFile,
    installed: KnownFile,
    us: KnownFile,
    roots: BTreeMap<String, Hex>,
    hooks: BTreeMap<String, Hex>,
}

impl Catalogue {
    fn read() -> Self {
        serde_json::from_str(CATALOGUE).expect("info/editions.json is well formed")
    }
}

#[derive(Deserialize)]
struct KnownFile {
    size: usize,
    crc32: Option<Hex>,
}

/// A 32-bit word. JSON has no hexadecimal, so it may also be written as the text `"0x…"` or `"-0x…"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "Written", into = "String")]
pub struct Hex(pub u32);

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Number(i32),
    Text(String),
}

impl TryFrom<Written> for Hex {
    type Error = std::num::ParseIntError;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        match written {
            Written::Number(number) => Ok(Self(number.cast_unsigned())),
            Written::Text(text) => i64::from_str_radix(&text.replacen("0x", "", 1), 16).map(|word| Self(word as u32)),
        }
    }
}

impl Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signed = self.0.cast_signed();
        write!(f, "{}{:#x}", if signed < 0 { "-" } else { "" }, signed.unsigned_abs())
    }
}

impl From<Hex> for String {
    fn from(word: Hex) -> Self {
        word.to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_european_map_is_complete() {
        let addresses = Addresses::european();
        assert_eq!((addresses.root("tile_types"), addresses.hook("draw_fixed")), (0x45_2858, 0x40_8840));
        let roots: BTreeSet<_> = addresses.roots().map(|(_, address)| address).collect();
        let hooks: BTreeSet<_> = addresses.hooks().map(|(_, address)| address).collect();
        assert_eq!((roots.len(), hooks.len()), (182, 103));
        assert!(hooks.last() < roots.first(), "code lies below the tables");
    }

    #[test]
    fn only_the_european_build_needs_its_checksum() {
        assert_eq!(Build::recognise(431_616, 0x64c4_9a1b), Some(Build::European));
        assert_eq!(Build::recognise(431_616, 1), None);
        assert_eq!(Build::recognise(401_920, 1), Some(Build::Installed));
        assert_eq!(Build::recognise(432_128, 1), Some(Build::Us));
    }

    #[test]
    fn a_build_is_known_again_by_its_number() {
        for build in [Build::European, Build::Installed, Build::Us, Build::EuropeanLayout, Build::Unknown { crc32: 7 }]
        {
            assert_eq!(Build::from_number(build.number()), build);
        }
    }
}

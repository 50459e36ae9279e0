//! The known builds of `RFIRE.BIN`, and where their tables lie.
//!
//! A *root* is a table that the game's code names; all other data hangs from a root by pointers.
//! A *hook* is a code address stored in a table, which is only ever compared.

use std::collections::BTreeMap;

use serde::Deserialize;

const CATALOGUE: &str = include_str!("../../../info/editions.json");

/// One build of the program, with the addresses that hold in it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Edition {
    pub name: String,
    /// The file's length in bytes.
    pub size: usize,
    crc32: Hex,
    /// Whether this is a file that was sold, and not another one with its layout.
    #[serde(skip)]
    pub retail: bool,
    roots: BTreeMap<String, Hex>,
    hooks: BTreeMap<String, Hex>,
}

impl Edition {
    /// The European disc's program, whose layout the built-in game shares.
    pub fn european() -> Self {
        Self { retail: true, ..Catalogue::read().european }
    }

    /// Describes a file as a program with the European layout. Only importing it shows that it is one.
    pub fn of(file: &[u8]) -> Self {
        let european = Self::european();
        let (size, crc32) = (file.len(), Hex(crc32fast::hash(file)));
        if (size, crc32) == (european.size, european.crc32) {
            return european;
        }
        Self { name: "European layout, not a retail program".into(), size, crc32, retail: false, ..european }
    }

    /// The name of the known build of this size for which we have no addresses.
    pub fn unsupported(size: usize) -> Option<String> {
        Catalogue::read().unsupported.into_iter().find(|build| build.size == size).map(|build| build.name)
    }

    /// The checksum of the whole file.
    pub fn crc32(&self) -> u32 {
        self.crc32.0
    }

    /// The address of a root.
    ///
    /// # Panics
    /// If no root has that name. Names come from our code, never from a disc.
    #[track_caller]
    pub fn root(&self, name: &str) -> u32 {
        self.roots.get(name).unwrap_or_else(|| panic!("no root is called {name}")).0
    }

    /// The address of a hook.
    ///
    /// # Panics
    /// If no hook has that name.
    #[track_caller]
    pub fn hook(&self, name: &str) -> u32 {
        self.hooks.get(name).unwrap_or_else(|| panic!("no hook is called {name}")).0
    }

    /// Every root's name and address, in order of name.
    pub fn roots(&self) -> impl Iterator<Item = (&str, u32)> {
        self.roots.iter().map(|(name, address)| (name.as_str(), address.0))
    }

    /// Every hook's name and address, in order of name.
    pub fn hooks(&self) -> impl Iterator<Item = (&str, u32)> {
        self.hooks.iter().map(|(name, address)| (name.as_str(), address.0))
    }
}

#[derive(Deserialize)]
struct Catalogue {
    european: Edition,
    unsupported: Vec<Unsupported>,
}

impl Catalogue {
    fn read() -> Self {
        serde_json::from_str(CATALOGUE).expect("info/editions.json is well formed")
    }
}

#[derive(Deserialize)]
struct Unsupported {
    name: String,
    size: usize,
}

/// A number written as `"0x…"`, since JSON has no hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "&str")]
struct Hex(u32);

impl TryFrom<&str> for Hex {
    type Error = std::num::ParseIntError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        u32::from_str_radix(text.trim_start_matches("0x"), 16).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_european_map_is_complete() {
        let edition = Edition::european();
        assert_eq!((edition.size, edition.crc32(), edition.retail), (431_616, 0x64c4_9a1b, true));
        assert_eq!((edition.root("tile_types"), edition.hook("draw_fixed")), (0x45_2858, 0x40_8840));
        let roots: BTreeSet<_> = edition.roots().map(|(_, address)| address).collect();
        let hooks: BTreeSet<_> = edition.hooks().map(|(_, address)| address).collect();
        assert_eq!((roots.len(), hooks.len()), (177, 103));
        assert!(hooks.last() < roots.first(), "code lies below the tables");
    }

    #[test]
    fn the_right_size_alone_does_not_make_a_file_retail() {
        let file = vec![0; 431_616];
        let edition = Edition::of(&file);
        assert!(!edition.retail);
        assert_eq!(edition.crc32(), crc32fast::hash(&file));
    }
}

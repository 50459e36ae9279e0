//! Finds the roots and hooks of a program that is not the European one. docs/program.md describes the method.

mod blocks;
mod doubts;
mod hooks;
mod placement;
mod probe;
mod report;

use std::collections::BTreeSet;

pub use report::{BlockReport, Candidate, SearchReport};

use super::image::Image;
use super::{Reading, census, read};
use crate::edition::{Addresses, Build, Edition, Hex};
use blocks::{Anchor, Block, Blocks, WeakRoot};
use placement::{Placement, is_class};

/// The program's tables, or the test that it failed, and in either case what the search saw.
pub(super) struct Located {
    pub tables: Result<(Addresses, Reading), String>,
    pub report: SearchReport,
}

pub(super) struct Locator<'a> {
    image: &'a Image,
    blocks: Blocks,
    european: Addresses,
}

impl<'a> Locator<'a> {
    pub fn new(image: &'a Image) -> Self {
        Self { image, blocks: Blocks::read(), european: Addresses::european() }
    }

    /// Whether any class record lies at its European address. A program that was mastered for this engine has none. A
    /// real one whose tables pass for European must have, since its projectile types point to one.
    pub fn has_european_class(&self) -> bool {
        self.blocks.data.iter().any(|block| match &block.anchor {
            Anchor::Class { number, name } => is_class(self.image, block.anchor_address.0, *number, name),
            _ => false,
        })
    }

    pub fn found_a_class(&self, report: &SearchReport) -> bool {
        let mut blocks = self.blocks.data.iter().zip(&report.blocks);
        blocks.any(|(block, found)| matches!(block.anchor, Anchor::Class { .. }) && !found.candidates.is_empty())
    }

    /// Tries the addresses that go with the file's size, and then a search.
    pub fn locate(&self, edition: Edition) -> Located {
        let known = if edition.build == Build::Installed {
            Some(self.attempt(|block| block.installed_shift, None))
        } else if edition.size == Edition::european().size {
            Some(self.attempt(|_| Some(Hex(0)), Some(&self.european)))
        } else {
            None
        };
        known.filter(|known| known.tables.is_ok()).unwrap_or_else(|| self.search(edition.build))
    }

    /// The published shifts of a build are a free test of the search.
    pub fn search(&self, build: Build) -> Located {
        let mut located = self.attempt(|_| None, None);
        for (block, found) in self.blocks.data.iter().zip(&located.report.blocks) {
            let published = match build {
                Build::European => Some(Hex(0)),
                Build::Installed => block.installed_shift,
                Build::Us => block.us_shift,
                _ => None,
            };
            if let Some((published, found)) = published.zip(found.shift).filter(|(published, found)| published != found)
            {
                located
                    .report
                    .doubts
                    .push(format!("the {} block has moved by {found}, not by {published}", block.name));
            }
        }
        if let (Build::European, Ok((found, _))) = (build, &located.tables) {
            let different = found.hooks().filter(|&(name, address)| !self.european.is_hook(name, address));
            located.report.doubts.extend(different.map(|(name, address)| {
                format!("the hook {name} was read as {address:#x}, not {:#x}", self.european.hook(name))
            }));
        }
        located
    }

    fn attempt(&self, known_shift: impl Fn(&Block) -> Option<Hex>, known_hooks: Option<&Addresses>) -> Located {
        let placement = Placement::of(self.image, &self.blocks, known_shift);
        let mut doubts = Vec::new();
        let tables = self.tables(&placement, known_hooks, &mut doubts);
        Located { tables, report: SearchReport { blocks: placement.reports, doubts } }
    }

    fn tables(
        &self,
        placement: &Placement,
        known_hooks: Option<&Addresses>,
        doubts: &mut Vec<String>,
    ) -> Result<(Addresses, Reading), String> {
        // A block that fails takes those that depend on it along, and they all come after it.
        if let Some((name, failure)) = placement.reports.iter().find_map(|it| Some((&it.name, it.failure.as_ref()?))) {
            return Err(format!("the {name} block was not recognised, as {failure}"));
        }
        let hooks = known_hooks.map_or_else(|| placement.hooks(), |known| Ok(known.hooks.clone()))?;
        let mut image = self.image.clone();
        let roots = self.european.roots().map(|(name, european)| {
            (name.to_owned(), placement.moved(european).unwrap_or_else(|| self.supply(&mut image, european)))
        });
        let mut addresses = Addresses { roots: roots.collect(), hooks };

        *doubts = placement.doubts(&addresses, &self.european);
        for (block, _) in placement.placed() {
            for WeakRoot { root, tests, fallback } in &block.weak_roots {
                let Some(failed) = tests.iter().find(|probe| !placement.holds(probe)) else { continue };
                let bytes: Vec<u8> = fallback.iter().flat_map(|word| word.0.to_le_bytes()).collect();
                addresses.roots.insert(root.clone(), image.append(&bytes));
                let (block, test) = (&block.name, &failed.name);
                doubts.push(format!("the {block} block fails a test ({test}), so {root} is the built-in game's"));
            }
        }

        // What was read before, at addresses that proved wrong, says nothing against these.
        image.mismarked();
        let reading = read(&image, &addresses);
        let mismarked: BTreeSet<_> = image.mismarked().into_iter().map(|address| placement.block_at(address)).collect();
        doubts.extend(mismarked.into_iter().map(|block| {
            let place = block.map_or("data outside the blocks".into(), |name| format!("the {name} block"));
            format!("the relocation table disagrees about which words of {place} are pointers")
        }));
        doubts.extend(census::doubts(self.image, &addresses));
        match reading.first_flaw.clone().or_else(|| census::flaw(&reading.program)) {
            Some(flaw) => Err(flaw),
            None => Ok((addresses, reading)),
        }
    }

    /// Adds an optional block that the program lacks, and gives its address.
    fn supply(&self, image: &mut Image, european: u32) -> u32 {
        match self.blocks.data.iter().find(|block| block.contains(european)).map(|block| &block.anchor) {
            Some(Anchor::OptionalText(text)) => image.append(text.as_bytes()),
            _ => unreachable!("every root lies in a block, and only an optional block may be absent"),
        }
    }
}

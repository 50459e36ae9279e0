//! Gives each block its shift: the known one if it is confirmed, or else the one that a search finds.

use super::blocks::{Anchor, Block, Blocks};
use super::probe::{Probe, is_text};
use super::report::{BlockReport, Candidate};
use crate::edition::Hex;
use crate::import::image::Image;

/// No program has this many places that look like one anchor. The limit bounds the work on one made of nothing else.
const MAX_CANDIDATES: usize = 64;
/// How far from its place a value that is not there is looked for, in bytes.
const DISPLACEMENT_REACH: i32 = 0x1000;

/// The shifts that are settled so far, in the order of the table.
pub(super) struct Placement<'a> {
    pub image: &'a Image,
    pub blocks: &'a Blocks,
    pub reports: Vec<BlockReport>,
}

impl<'a> Placement<'a> {
    /// `known` gives the shift of a block that is not to be searched for.
    pub fn of(image: &'a Image, blocks: &'a Blocks, known: impl Fn(&Block) -> Option<Hex>) -> Self {
        let mut placement = Self { image, blocks, reports: Vec::new() };
        for block in &blocks.data {
            let report = placement.place(block, known(block));
            placement.reports.push(report);
        }
        placement.refuse_overlaps();
        placement
    }

    /// Every block that was found, with its shift.
    pub fn placed(&self) -> impl Iterator<Item = (&'a Block, u32)> {
        self.blocks.data.iter().zip(&self.reports).filter_map(|(block, report)| Some((block, report.shift?.0)))
    }

    /// Where the thing with this European address lies.
    pub fn moved(&self, european: u32) -> Option<u32> {
        self.placed().find(|(block, _)| block.contains(european)).map(|(_, shift)| european.wrapping_add(shift))
    }

    pub fn holds(&self, probe: &Probe) -> bool {
        probe.holds(self.image, &|european| self.moved(european))
    }

    /// The same, supposing that one more block had this shift.
    fn holds_at(&self, probe: &Probe, block: &Block, shift: u32) -> bool {
        let moved = |at: u32| if block.contains(at) { Some(at.wrapping_add(shift)) } else { self.moved(at) };
        probe.holds(self.image, &moved)
    }

    fn place(&self, block: &Block, known: Option<Hex>) -> BlockReport {
        let shifts = known.map_or_else(|| self.search(block), |shift| vec![shift.0]);
        let candidates: Vec<_> = shifts.iter().map(|&shift| self.candidate(block, shift)).collect();
        let choice = self.choose(block, &candidates);
        let shift = choice.as_ref().ok().copied().flatten();
        BlockReport { name: block.name.clone(), shift, candidates, failure: choice.err() }
    }

    /// Every shift at which the block's anchor is found, and one more than the limit if there are too many.
    fn search(&self, block: &Block) -> Vec<u32> {
        let shift_of = |address: u32| address.wrapping_sub(block.anchor_address.0);
        let alignment = match &block.anchor {
            Anchor::Pointer(field) => {
                let target = field.word(self.image, &|european| self.moved(european));
                return target.filter(|&target| self.image.at(target).holds(4)).map(shift_of).into_iter().collect();
            }
            Anchor::OptionalText(_) => 1,
            Anchor::Tests(_) | Anchor::Class { .. } => 4,
        };
        let shifts = self.image.stored_addresses().step_by(alignment).map(shift_of);
        shifts.filter(|&shift| self.has_anchor(block, shift)).take(MAX_CANDIDATES + 1).collect()
    }

    fn has_anchor(&self, block: &Block, shift: u32) -> bool {
        let address = block.anchor_address.0.wrapping_add(shift);
        match &block.anchor {
            Anchor::Tests(probes) => probes.iter().all(|probe| self.holds_at(probe, block, shift)),
            Anchor::Class { number, name } => is_class(self.image, address, *number, name),
            Anchor::Pointer(field) => field.word(self.image, &|european| self.moved(european)) == Some(address),
            Anchor::OptionalText(text) => self.image.at(address).rest().starts_with(text.as_bytes()),
        }
    }

    fn candidate(&self, block: &Block, shift: u32) -> Candidate {
        let no_anchor = (!self.has_anchor(block, shift)).then(|| "the anchor".to_owned());
        let unconfirmed = block.confirmations.iter().filter(|probe| !self.holds_at(probe, block, shift));
        Candidate {
            address: Hex(block.anchor_address.0.wrapping_add(shift)),
            shift: Hex(shift),
            failed: no_anchor.into_iter().chain(unconfirmed.map(|probe| probe.name.clone())).collect(),
        }
    }

    /// No confirmation has ever been tried on a real program, so one that fails is likelier to be wrong than the disc.
    /// Two are too many.
    fn choose(&self, block: &Block, candidates: &[Candidate]) -> Result<Option<Hex>, String> {
        if let Anchor::OptionalText(_) = block.anchor {
            return Ok(candidates.iter().find(|found| found.failed.is_empty()).map(|found| found.shift));
        }
        let best =
            candidates.iter().min_by_key(|candidate| candidate.failed.len()).ok_or("its anchor was not found")?;
        let equals = candidates.iter().filter(|candidate| candidate.failed.len() == best.failed.len()).count();
        if candidates.len() > MAX_CANDIDATES {
            Err(format!("its anchor was found in more than {MAX_CANDIDATES} places"))
        } else if equals > 1 {
            Err(format!("{equals} places fit equally well"))
        } else if let Some(change) = self.change_inside(block, best.shift.0) {
            Err(change)
        } else if best.failed.len() > 1 {
            Err(format!("these tests failed: {}", best.failed.join("; ")))
        } else {
            Ok(Some(best.shift))
        }
    }

    /// Tells a mistaken test from a block that has grown or shrunk. A mistaken value is nowhere, and the tests beyond
    /// it hold. After a change, nothing holds from there to the block's end, but the values lie a little way off.
    fn change_inside(&self, block: &Block, shift: u32) -> Option<String> {
        let anchor = block.anchor_address.0;
        let probes: Vec<_> = block.confirmations.iter().chain(&block.values).filter(|it| it.is_distinctive()).collect();
        [-1, 1].into_iter().find_map(|side: i64| {
            let reach = |probe: &Probe| {
                let inside = probe.addresses().filter(|&address| block.contains(address));
                inside.map(|address| (i64::from(address) - i64::from(anchor)) * side).max().unwrap_or(0)
            };
            let holding = probes.iter().filter(|probe| self.holds_at(probe, block, shift));
            let vouched_for = holding.map(|probe| reach(probe)).max().unwrap_or(0).max(0);
            probes.iter().filter(|probe| reach(probe) > vouched_for).find_map(|probe| {
                let mut distances = (4..=DISPLACEMENT_REACH).step_by(4).flat_map(|distance| [distance, -distance]);
                let distance = distances.find(|&far| self.holds_at(probe, block, shift.wrapping_add_signed(far)))?;
                Some(format!("it has changed inside: a test ({}) holds {distance} bytes off", probe.name))
            })
        })
    }

    fn refuse_overlaps(&mut self) {
        // A string may lie anywhere, even in what we take for the gap between two tables.
        let is_table = |block: &Block| !matches!(block.anchor, Anchor::OptionalText(_));
        let ranges: Vec<_> = (self.placed().filter(|(block, _)| is_table(block)))
            .map(|(block, shift)| (&block.name, block.start.0.wrapping_add(shift), block.end.0.wrapping_add(shift)))
            .collect();
        for report in &mut self.reports {
            let Some(&(name, start, end)) = ranges.iter().find(|(name, ..)| **name == report.name) else { continue };
            if let Some((other, ..)) =
                ranges.iter().find(|&&(other, from, to)| other != name && from < end && start < to)
            {
                report.failure = Some(format!("it overlaps the {other} block"));
            }
        }
    }
}

pub(super) fn is_class(image: &Image, address: u32, number: u32, name: &str) -> bool {
    let is_named = |text| is_text(image, text, name, name) && image.at(text).text().len() == name.len();
    image.word(address) == Some(number) && image.word(address.wrapping_add(4)).is_some_and(is_named)
}

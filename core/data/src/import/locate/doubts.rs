//! The checks that rest on what one source alone has published. They give warnings, and never refuse a program.

use std::collections::{BTreeMap, BTreeSet};

use super::placement::Placement;
use crate::edition::{Addresses, Hex};

const SCENERY_SIZE: u32 = 0x38;
const SCENERY_MODEL: u32 = 0x08;
const SCENERY_EXPLOSION: u32 = 0x2c;
/// How much the distance between two hooks of one code block may differ from the European one.
const MAX_HOOK_DRIFT: u32 = 0x40;
/// Tables that only other tables point to. No code need name them.
const UNNAMED_BY_CODE: [&str; 3] = ["shape_factory", "script_sounds", "throw_sounds"];

impl Placement<'_> {
    pub fn doubts(&self, found: &Addresses, european: &Addresses) -> Vec<String> {
        let mut doubts = Vec::new();
        for (report, block) in self.reports.iter().zip(&self.blocks.data) {
            let Some(shift) = report.shift else { continue };
            let chosen = report.candidates.iter().filter(|candidate| candidate.shift == shift);
            let unpublished = block.values.iter().filter(|probe| !self.holds(probe)).map(|probe| &probe.name);
            let failed = chosen.flat_map(|candidate| &candidate.failed).chain(unpublished);
            doubts.extend(failed.map(|test| format!("the {} block fails a test ({test})", block.name)));
            if !shift.0.is_multiple_of(8) && !block.confirmations.is_empty() {
                doubts.push(format!("the {} block has moved by {shift}, which is no multiple of 8", block.name));
            }
        }
        doubts.extend(self.drifting_hooks(found, european));
        doubts.extend(self.misplaced_scenery(found));
        doubts.extend(self.unnamed_roots(found, european));
        doubts
    }

    fn drifting_hooks(&self, found: &Addresses, european: &Addresses) -> Vec<String> {
        let is_odd = |names: &[String]| {
            let known = names.iter().filter_map(|name| Some((*found.hooks.get(name)?, european.hook(name))));
            let shifts: BTreeSet<_> = known.map(|(here, there)| here.wrapping_sub(there).cast_signed()).collect();
            shifts.iter().any(|shift| shift % 16 != 0)
                || shifts.first().zip(shifts.last()).is_some_and(|(&least, most)| most.abs_diff(least) > MAX_HOOK_DRIFT)
        };
        let odd = self.blocks.code.iter().filter(|block| is_odd(&block.hooks));
        odd.map(|block| format!("the hooks of the {} code are not spaced as the European ones", block.name)).collect()
    }

    /// Most of three large blocks is reached only through the scenery table, so this tests them from end to end.
    fn misplaced_scenery(&self, found: &Addresses) -> Vec<String> {
        let mut counts = BTreeMap::new();
        let Self { blocks, .. } = self;
        for (field, targets) in
            [(SCENERY_MODEL, &blocks.scenery_models), (SCENERY_EXPLOSION, &blocks.scenery_explosions)]
        {
            for (number, Hex(target)) in (0..).zip(targets).filter_map(|(number, target)| Some((number, (*target)?))) {
                let pointer = found.root("scenery_types").wrapping_add(number * SCENERY_SIZE + field);
                let block = blocks.data.iter().find(|block| block.contains(target));
                if let Some(block) = block.filter(|_| self.image.word(pointer) != self.moved(target)) {
                    *counts.entry(&block.name).or_insert(0) += 1;
                }
            }
        }
        let describe = |(name, count)| format!("{count} scenery pointers miss their places in the {name} block");
        counts.into_iter().map(describe).collect()
    }

    /// Code names a root by its address. A block that has changed inside has lost its first or its last one.
    fn unnamed_roots(&self, found: &Addresses, european: &Addresses) -> Vec<String> {
        let mut unnamed: BTreeSet<_> = found.roots().map(|(_, address)| address).collect();
        let all = unnamed.len();
        for word in self.code().filter_map(|address| self.image.word(address)) {
            unnamed.remove(&word);
        }
        if unnamed.len() == all {
            return vec!["the code names none of the tables".into()];
        }
        let mut doubts = Vec::new();
        for (block, _) in self.placed() {
            let inside = european.roots().filter(|(name, at)| block.contains(*at) && !UNNAMED_BY_CODE.contains(name));
            let roots: BTreeMap<_, _> = inside.map(|(name, address)| (address, name)).collect();
            let ends: BTreeSet<_> = roots.values().next().into_iter().chain(roots.values().next_back()).collect();
            let lost = ends.into_iter().filter(|name| unnamed.contains(&found.root(name)));
            doubts
                .extend(lost.map(|name| format!("the code never names {name}, at an end of the {} block", block.name)));
        }
        doubts
    }
}

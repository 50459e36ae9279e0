//! Reads a program's hooks out of the records that are known to hold them.

use std::collections::BTreeMap;

use super::placement::Placement;

/// How far a field's word may lie from a hook's expected address, as routines differ in length between builds.
const DRIFT: u32 = 0x20;

impl Placement<'_> {
    /// The error names the test that failed.
    pub fn hooks(&self) -> Result<BTreeMap<String, u32>, String> {
        let sites = &self.blocks.hook_sites;
        let stored = |name: &str| sites[name].field.as_ref()?.word(self.image, &|european| self.moved(european));
        let mut hooks = BTreeMap::new();
        for (name, _) in sites.iter().filter(|(_, site)| site.beside.is_none()) {
            let address = stored(name).ok_or_else(|| format!("{} cannot be read", self.describe(name)))?;
            hooks.insert(name.clone(), address);
        }
        for (name, neighbour) in sites.iter().filter_map(|(name, site)| Some((name, site.beside.as_ref()?))) {
            let expected = hooks[&neighbour.hook].wrapping_add(neighbour.distance.0);
            let fits = |&word: &u32| word.abs_diff(expected) <= DRIFT && !hooks.values().any(|&other| other == word);
            hooks.insert(name.clone(), stored(name).filter(fits).unwrap_or(expected));
        }
        self.check(&hooks).map(|()| hooks)
    }

    /// Catches a hook that was read from the wrong field.
    fn check(&self, hooks: &BTreeMap<String, u32>) -> Result<(), String> {
        let code = self.code();
        let mut names = BTreeMap::new();
        for (name, address) in hooks {
            if !code.contains(address) {
                return Err(format!("{} is not in the code", self.describe(name)));
            }
            if let Some(other) = names.insert(address, name) {
                return Err(format!("{} equals {}", self.describe(name), self.describe(other)));
            }
        }
        for block in &self.blocks.code {
            let known: Vec<_> = block.hooks.iter().filter(|name| hooks.contains_key(*name)).collect();
            if let Some(pair) = known.windows(2).find(|pair| hooks[pair[0]] > hooks[pair[1]]) {
                return Err(format!("{} lies after {}", self.describe(pair[0]), self.describe(pair[1])));
            }
        }
        Ok(())
    }

    /// A hook, with the blocks that the way to its field passes through.
    fn describe(&self, hook: &str) -> String {
        let Some(field) = &self.blocks.hook_sites[hook].field else { return format!("the hook {hook}") };
        let ends = [self.moved(field.at.0), field.address(self.image, &|european| self.moved(european))];
        let mut blocks: Vec<_> = ends.into_iter().filter_map(|address| self.block_at(address?)).collect();
        blocks.dedup();
        format!("the hook {hook} (read through the {} block)", blocks.join(" and "))
    }

    /// The name of the block that holds this address of the program.
    pub fn block_at(&self, address: u32) -> Option<&str> {
        let mut placed = self.placed();
        placed.find(|(block, shift)| block.contains(address.wrapping_sub(*shift))).map(|(block, _)| block.name.as_str())
    }

    /// The code is all that lies below the lowest block of tables.
    pub fn code(&self) -> std::ops::Range<u32> {
        let start = self.image.stored_addresses().start;
        let tables = self.placed().filter(|(block, _)| !block.confirmations.is_empty());
        start..tables.map(|(block, shift)| block.start.0.wrapping_add(shift)).min().unwrap_or(start)
    }
}

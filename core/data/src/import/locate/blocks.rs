//! The table in `info/blocks.json`. Every address in it is the European one.
//!
//! A *block* is a run of tables that came from one source file, so the linker moves it as a whole from one build to the
//! next. Its *shift* is how far it lies from its European place.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::probe::{Field, Probe};
use crate::edition::Hex;

const TABLE: &str = include_str!("../../../../../info/blocks.json");

#[derive(Deserialize)]
pub(super) struct Blocks {
    /// A block comes after all those that its tests read or point to.
    pub data: Vec<Block>,
    pub code: Vec<CodeBlock>,
    pub hook_sites: BTreeMap<String, HookSite>,
    /// By scenery number, where they are published.
    pub scenery_models: Vec<Option<Hex>>,
    pub scenery_explosions: Vec<Option<Hex>>,
}

impl Blocks {
    pub fn read() -> Self {
        serde_json::from_str(TABLE).expect("info/blocks.json is well formed")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Block {
    pub name: String,
    pub start: Hex,
    /// Exclusive.
    pub end: Hex,
    pub installed_shift: Option<Hex>,
    pub us_shift: Option<Hex>,
    pub anchor_address: Hex,
    pub anchor: Anchor,
    /// They choose between the places where the anchor is found.
    #[serde(default)]
    pub confirmations: Vec<Probe>,
    /// Published by one source alone, so they never choose. They do show a block that has changed inside.
    #[serde(default)]
    pub values: Vec<Probe>,
    #[serde(default)]
    pub weak_roots: Vec<WeakRoot>,
}

impl Block {
    pub fn contains(&self, european: u32) -> bool {
        (self.start.0..self.end.0).contains(&european)
    }
}

/// What a block is found by.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Anchor {
    /// A place where all of these hold.
    Tests(Vec<Probe>),
    /// The record of a class of objects, which starts with its number and a pointer to its name.
    Class { number: u32, name: String },
    /// The target of a pointer in an earlier block.
    Pointer(Field),
    /// Eight bytes that are all of the block. A program may lack them.
    OptionalText(String),
}

/// A root whose retail contents nobody has published, so that little but its place in the block vouches for it.
#[derive(Deserialize)]
pub(super) struct WeakRoot {
    pub root: String,
    pub tests: Vec<Probe>,
    /// The built-in game's words, which are used if a test fails.
    pub fallback: Vec<Hex>,
}

#[derive(Deserialize)]
pub(super) struct CodeBlock {
    pub name: String,
    /// In the European order.
    pub hooks: Vec<String>,
}

/// Where a hook's address can be had without searching the code.
#[derive(Deserialize)]
pub(super) struct HookSite {
    pub field: Option<Field>,
    /// Given where nobody has published that the field holds this hook.
    pub beside: Option<Neighbour>,
}

#[derive(Deserialize)]
pub(super) struct Neighbour {
    pub hook: String,
    pub distance: Hex,
}

//! The runs of data and of code that move as a whole from one build of the program to the next.

use std::ops::Range;

use super::published::MEMORY;

/// A run of tables. A shift is its address in another build less its European one.
pub struct Block {
    pub name: &'static str,
    pub european: Range<u32>,
    pub installed_shift: Option<i32>,
    pub us_shift: Option<i32>,
}

impl Block {
    /// The offsets inside it at which a record starts. Only there could another build have one more variable.
    pub fn seams(&self) -> Vec<u32> {
        let Range { start, end } = self.european;
        MEMORY.record_starts(start + 1..end).map(|address| address - start).collect()
    }
}

const fn block(name: &'static str, european: Range<u32>, installed_shift: Option<i32>, us_shift: Option<i32>) -> Block {
    Block { name, european, installed_shift, us_shift }
}

pub static BLOCKS: [Block; 20] = [
    block("sound", 0x43_e550..0x43_ee90, Some(0xcbc0), None),
    block("bunker", 0x43_eee4..0x43_f3a8, Some(0x9fe8), None),
    block("soldiers", 0x43_f480..0x43_fc58, Some(0xf028), None),
    block("towers", 0x44_1308..0x44_36d8, Some(0xa8b8), None),
    block("settings", 0x44_3864..0x44_38e0, Some(-0x8a8), None),
    block("music", 0x44_3aa0..0x44_3dd0, Some(0x2918), Some(0x68c8)),
    block("scenery models", 0x44_4028..0x44_a9b0, Some(0xae50), None),
    block("explosion class", 0x44_a9c0..0x44_aa98, Some(0x1120), None),
    block("gauges", 0x44_aae8..0x44_ad10, Some(-0x4390), None),
    block("object classes", 0x44_ad40..0x44_ae78, Some(0x3590), None),
    block("vehicles", 0x44_afa8..0x44_bf48, Some(-0x5cf0), None),
    block("music offsets", 0x44_bf78..0x44_bff8, Some(-0x2b08), Some(-0x2088)),
    block("high scores", 0x44_c4f0..0x44_c4f8, None, None),
    block("vehicle models", 0x44_c5e8..0x44_f2dc, Some(-0xe2f8), None),
    block("projectiles", 0x45_0950..0x45_0d90, Some(-0x80d8), None),
    block("map tables", 0x45_1430..0x45_2c24, Some(-0xa408), None),
    block("explosions", 0x45_2dc8..0x45_467c, Some(-0xf418), None),
    block("debris", 0x45_46b0..0x45_4f90, Some(-0xa398), None),
    block("drone", 0x45_4fb8..0x45_5868, Some(-0x11f40), None),
    block("victory", 0x45_59d0..0x45_5ac4, Some(-0x78c0), Some(-0x3df8)),
];

/// A run of routines.
pub struct CodeBlock {
    /// The European addresses of the first and the last.
    pub european: [u32; 2],
    /// The installed build's shift, from each European address on. It drifts where a routine has another length.
    pub installed_shifts: &'static [(u32, i32)],
}

const fn code(european: [u32; 2], installed_shifts: &'static [(u32, i32)]) -> CodeBlock {
    CodeBlock { european, installed_shifts }
}

pub static CODE_BLOCKS: [CodeBlock; 14] = [
    code([0x40_42b0, 0x40_4530], &[(0x40_42b0, 0x13560)]), // bunker
    code([0x40_61c0, 0x40_73a0], &[(0x40_61c0, 0x2d790)]), // soldiers
    code([0x40_8840, 0x40_8d40], &[(0x40_8840, 0x12a10)]), // plain drawing
    code([0x41_74a0, 0x41_7f10], &[(0x41_74a0, 0x16ca0)]), // towers
    code([0x41_f210, 0x41_fbe0], &[(0x41_f210, 0x173b0)]), // scenery models
    code([0x41_fc80, 0x42_09a0], &[(0x41_fc80, 0xd6e0)]),  // explosion class
    code([0x42_3460, 0x42_47e0], &[(0x42_3460, 0xe580), (0x42_39e0, 0xe590), (0x42_3c10, 0xe5a0)]), // object classes
    code([0x42_8210, 0x42_b9b0], &[(0x42_8210, -0x1cb10), (0x42_92d0, -0x1caf0), (0x42_aa00, -0x1cb00)]), // vehicles
    code([0x42_ef80, 0x42_fba0], &[(0x42_ef80, -0x2c440)]), // vehicle models
    code([0x43_0bb0, 0x43_1de0], &[(0x43_0bb0, -0x1c2c0), (0x43_10b0, -0x1c2e0)]), // projectiles
    code([0x43_1f60, 0x43_22f0], &[(0x43_1f60, -0x1e1b0), (0x43_22f0, -0x1e1c0)]), // map tables
    code([0x43_38c0, 0x43_47a0], &[(0x43_38c0, -0x92b0), (0x43_42f0, -0x92c0)]), // debris
    code([0x43_4cf0, 0x43_5e40], &[(0x43_4cf0, -0x2b1a0)]), // drone
    code([0x43_7860, 0x43_7be0], &[(0x43_7860, -0x6ac0)]), // victory
];

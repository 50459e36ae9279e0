//! The built-in game's `RFIRE.BIN`: every table that the engine reads.
//!
//! Whatever affects play has the figures of the retail game, as far as they are known. Numbers with a decimal point are
//! pixels; hexadecimal ones are exact fixed-point values, in which 0x10000 is 1 and 0x400000 a full turn.

mod bunker;
mod debris;
mod enemies;
pub mod explosions;
pub(crate) mod hud;
mod intro;
mod parts;
mod projectiles;
mod rules;
mod scenery;
mod script;
mod shapes;
mod sounds;
pub mod terrain;
pub(crate) mod vehicles;

use crate::master::program::ProgramWriter;

/// The writer, with every table in it.
pub fn written(mut program: ProgramWriter) -> ProgramWriter {
    for write in [
        sounds::write,
        terrain::write,
        scenery::write,
        vehicles::write,
        bunker::write,
        projectiles::write,
        explosions::write,
        debris::write,
        enemies::write,
        rules::write,
        hud::write,
        intro::write,
    ] {
        write(&mut program);
    }
    program
}

/// The file `RFIRE.BIN`.
pub fn program() -> Vec<u8> {
    written(ProgramWriter::default()).finish()
}

#[cfg(test)]
mod tests;

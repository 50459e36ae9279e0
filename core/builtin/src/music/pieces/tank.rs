//! The tank: "Iron Column", written for this game. A march in C minor over a tread of three, three and two.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const THEME: &str = "C4:6! G3:2 C4:3 D4:1 Eb4:4 | G4:8! Ab4:3 G4:1 Eb4:4 | F4:6! C4:2 F4:3 G4:1 Ab4:4 | G4:12! r:2 G3 |
    C4:6! G3:2 C4:3 D4:1 Eb4:4 | G4:4! Bb4 C5:6! Bb4:1 Ab4 | Ab4:4! F4:3 Db4:1 D4:4 G4:3 B3:1 | C4:12! r:4";
const THEME_IN_THE_MAJOR: &str = "C4:6! G3:2 C4:3 D4:1 E4:4 | G4:8! Ab4:3 G4:1 Eb4:4 | F4:6! C4:2 F4:3 G4:1 Ab4:4 |
    G4:12! G3:3 G3:1 | C4:6! G3:2 C4:3 D4:1 E4:4 | G4:4! Bb4 C5:6! Bb4:1 Ab4 | Ab4:4! F4:3 Ab4:1 G4:4 B4 | C5:14! r:2";
const HARMONY: &str = "Cm:16 | Cm:8 Ab | Fm:16 | G | Cm | Eb:8 Ab | Db G7 | Cm:16";
const DESCANT: &str = "G5:8 Eb5:4 G5 | C6:6 Bb5:2 C6:8 | Ab5:8 C6:4 F5 | D5:2 Eb5 F5 G5 B5:4 D6 |
    Eb6:8 C6:4 G5 | Bb5:4 G5 Eb5 Ab5 | F5:4 Ab5 G5 F5 | Eb5:4 G5 C6:2 Bb5 Ab5 G5";
const SONG: &str = "C5:8 Eb5:6 Db5:1 C5 | Bb4:8 G4:4 Bb4 | Ab4:6 Bb4:2 C5:4 F5 | Eb5:12 G5:4 |
    Ab5:8 F5:6 Db5:2 | Eb5:6 C5:2 Ab4:4 C5 | F5:4 Ab5 F#5 A5 | G5:12 r:4";
const TREAD: &str = "I3:2!. I3:1. I3. I3:2. I3!. I3:1. I3. I3:2. V2!. V2.";
const FOOTFALLS: &str = "I2:6! I2 V2:4";
const DRUM: &str = "x:2! x:1 x x:2 x! x:1 x x:2 x! x | x:2! x:1 x x:2 x! x:1 x x:2 x:4~";

pub const TANK: Piece = Piece { ring_out: None, sections: &[
    // The engine turns over.
    Section { bars: 4, force: (0.66, 0.74), harmony: "Cm:16 | Cm | Db | G", parts: &[
        Part(ALL, &[(Cellos, 0, 0.9), (Pizzicato, 0, 0.3)], TREAD),
        Part(ALL, &[(Basses, 0, 0.55), (Timpani, 12, 0.3)], FOOTFALLS),
        Part(ALL, &[(Horns, 0, 0.8), (Bassoon, -12, 0.4)], "r:8 G3:3 G3:1 C4:4 | G3+Eb4:16< | Ab3+F4 | G3+D4<"),
        Part(2..4, &[(Snare, 0, 0.22)], DRUM),
        Part(0..1, &[(Gong, 0, 0.4), (BassDrum, 0, 0.5)], "x:16"),
    ], ..SECTION },
    Section { force: (0.72, 0.8), harmony: HARMONY, parts: &[
        Part(ALL, &[(Horns, 0, 1.15), (Trombones, -12, 0.55)], THEME),
        Part(ALL, &[(Cellos, 0, 0.7)], TREAD),
        Part(ALL, &[(Basses, 0, 0.5), (Timpani, 12, 0.22)], FOOTFALLS),
        Part(4..8, &[(Violas, 0, 0.5)], "H5:2!. r:4 H5:2. r:4 H5:2. H5."),
        Part(ALL, &[(Snare, 0, 0.2)], DRUM),
    ], ..SECTION },
    // The trumpets take it, under a descant.
    Section { force: (0.82, 0.88), is_entry: true, harmony: HARMONY, parts: &[
        Part(ALL, &[(Trumpets, 0, 0.85), (Trombones, 0, 0.4)], THEME),
        Part(ALL, &[(Violins, 0, 0.65), (Flute, 0, 0.22)], DESCANT),
        Part(ALL, &[(Cellos, 0, 0.6)], TREAD),
        Part(ALL, &[(Horns, 0, 0.55)], "H4:6. H4. H4:4."),
        Part(ALL, &[(Tuba, 0, 0.5), (Timpani, 12, 0.26)], FOOTFALLS),
        Part(ALL, &[(Snare, 0, 0.24)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.3), (BassDrum, 0, 0.45)], "x:16 | r | r | r"),
    ], ..SECTION },
    // Open country: the tread stops.
    Section { force: (0.66, 0.8), harmony: "Ab:16 | Eb | Fm | Cm | Db | Ab | Fm:8 D7 | G:16", parts: &[
        Part(ALL, &[(Violins, 0, 0.8), (Cellos, -12, 0.55)], SONG),
        Part(4..8, &[(Oboe, 0, 0.35)], "F5:8 Db5 | C5:16 | C5 | B4:4 D5 F5 D5"),
        Part(ALL, &[(Harp, 0, 0.24)], "I3:2 V3 I4 T4 V4 T4 I4 V3"),
        Part(ALL, &[(Violas, 0, 0.4)], "H4:8 H4"),
        Part(ALL, &[(Basses, 0, 0.45)], "I2:8 I2"),
        Part(6..8, &[(Snare, 0, 0.16)], DRUM),
    ], ..SECTION },
    // The theme's first bar climbs by minor thirds.
    Section { bars: 6, force: (0.7, 1.0), harmony: "Cm:16 | Ebm | F#m | Am | Ab7 | G", parts: &[
        Part(ALL, &[(Trombones, 0, 0.85), (Horns, 0, 0.7)],
            "C3:6! G2:2 C3:3 D3:1 Eb3:4 | Eb3:6! Bb2:2 Eb3:3 F3:1 Gb3:4 | F#3:6! C#3:2 F#3:3 G#3:1 A3:4 |
             A3:6! E3:2 A3:3 B3:1 C4:4 | Ab3:3! Ab3:1 C4:4 Eb4 F#4 | G4:16<"),
        Part(ALL, &[(Trumpets, 0, 0.65)],
            "r:8 G4:3 G4:1 C5:4 | r:8 Bb4:3 Bb4:1 Eb5:4 | r:8 C#5:3 C#5:1 F#5:4 | r:8 E5:3 E5:1 A5:4 | Ab5:8 F#5 | G5:16<"),
        Part(ALL, &[(Violins, 0, 0.5)], "H5:2!. H5. H5. H5!. H5. H5. H5!. H5."),
        Part(ALL, &[(Basses, 0, 0.55)], FOOTFALLS),
        Part(0..5, &[(Snare, 0, 0.24)], DRUM),
        Part(5..6, &[(Timpani, 0, 0.5), (Snare, 0, 0.3)], "G2:16~<"),
    ], ..SECTION },
    // The climax.
    Section { is_entry: true, harmony: "C:16 | C:8 Ab | Fm:16 | G | C | Eb:8 Ab | Db G7 | C:16", parts: &[
        Part(ALL, &[(Trumpets, 12, 0.7), (Trombones, 0, 0.65), (Glockenspiel, 24, 0.06)], THEME_IN_THE_MAJOR),
        Part(ALL, &[(Violins, 0, 0.45), (Flute, 0, 0.14)], "I6:1! V5 T5 V5 I6 V5 T5 V5 I6! T6 I6 V5 I6 V5 T5 V5"),
        Part(ALL, &[(Horns, 0, 0.7)], "H4:8 H4"),
        Part(ALL, &[(Cellos, 0, 0.5)], TREAD),
        Part(ALL, &[(Tuba, 0, 0.55), (Timpani, 12, 0.3)], FOOTFALLS),
        Part(ALL, &[(Snare, 0, 0.26)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.38), (BassDrum, 0, 0.45)], "x:16 | r"),
        Part(0..1, &[(Gong, 0, 0.35)], "x:16"),
    ], ..SECTION },
    Section { bars: 2, force: (1.0, 0.8), harmony: "Ab:8 Db | G:16", parts: &[
        Part(ALL, &[(Trumpets, 12, 0.6), (Horns, 0, 0.7), (Violins, 12, 0.5), (Trombones, -12, 0.5)],
            "H4:2!. H4:1. H4. H4:4 H4:2!. H4:1. H4. H4:4 | H4:6!. H4. H4:4."),
        Part(ALL, &[(Tuba, 0, 0.55), (Timpani, 12, 0.35)], "I2:8! I2 | I2:6! I2 I2:4"),
        Part(ALL, &[(Snare, 0, 0.24)], DRUM),
    ], ..SECTION },
] };

/// The theme sets out once more, and sinks.
pub const TANK_LOST: Piece = Piece { ring_out: Some(1.4), sections: &[
    Section { bars: 3, pace: (1.6, 2.2), force: (0.95, 0.55), harmony: "Cm:8 Ab | Db G | Cm:16", parts: &[
        Part(ALL, &[(Horns, 0, 1.0), (Violins, 12, 0.5)], "G4:8! Ab4:3 G4:1 Eb4:4 | F4:4 Db4 D4 B3 | C4:16"),
        Part(ALL, &[(Trombones, 0, 0.55), (Violas, 0, 0.4)], "G3+Eb4:8 Ab3+C4 | F3+Ab3 D3+G3 | Eb3+G3:16"),
        Part(ALL, &[(Basses, 0, 0.55), (Timpani, 12, 0.25)], "I2:8 I2 | I2 I2 | I2:16"),
        Part(0..1, &[(Gong, 0, 0.45)], "x:16"),
    ], ..SECTION },
] };

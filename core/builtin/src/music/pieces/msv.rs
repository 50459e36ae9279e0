//! The MSV: "The Sappers", written for this game. Variations on a falling bass in D minor, which creep and then run.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const CREEP: Section = Section { steps_per_bar: 12, harmony: "Dm:12 | C | Bb | A | Dm | F:6 Gm | Dm A7 | Dm:12", ..SECTION };

const THEME: &str = "D4:3!. D4:2. E4:1 F4:3. A4! | G4:3!. G4:2. F4:1 E4:3. C4! | D4:3!. F4:2. G4:1 Bb4:2!. A4:1 G4:2. F4:1 |
    E4:2!. G#4:1 A4:3! A3. r | D4:3!. D4:2. E4:1 F4:3. A4! | C5:3!. A4:2. F4:1 Bb4:3!. G4 |
    A4:1! Bb4 A4 F4:2. D4:1 E4! F4 E4 C#4:2. A3:1 | D4:3!. A3. D4. r";
const SCURRY: &str = "D5:1! E5 F5 A5 F5 E5 D5! E5 F5 A5 G5 F5 | E5! F5 G5 C6 G5 F5 E5! D5 C5 E5 G5 E5 |
    D5! E5 F5 Bb5 F5 E5 D5! C5 Bb4 D5 F5 D5 | C#5! D5 E5 A5 G#5 A5 E5! D5 C#5 A4 B4 C#5 |
    D5! E5 F5 A5 F5 E5 D5! E5 F5 A5 G5 F5 | A5! G5 F5 C5 F5 A5 Bb5! A5 G5 D5 G5 Bb5 |
    A5! F5 D5 A4 D5 F5 G5! E5 C#5 A4 C#5 E5 | D5! F5 A5 D6:3. r:6";
const STEPS: &str = "I2:3!. V2. I2. V2.";
const LIMP: &str = "r:2 H4:1. r:2 H4:1. r:2 H4:1. r:2 H4:1.";
const DRUM: &str = "x:2! x:1 x:2 x:1 x:2! x:1 x x x";

pub const MSV: Piece = Piece { ring_out: None, sections: &[
    Section { bars: 2, pace: (2.15, 2.15), force: (0.72, 0.72), harmony: "Dm:12 | Dm:6 A", parts: &[
        Part(ALL, &[(Pizzicato, 12, 0.5), (Basses, 0, 0.7)], STEPS),
        Part(ALL, &[(Horns, 0, 0.6)], "A3+D4:12< | Bb3+D4:6 A3+C#4"),
        Part(ALL, &[(Snare, 0, 0.1)], DRUM),
    ], ..CREEP },
    Section { pace: (2.15, 2.05), force: (0.72, 0.76), parts: &[
        Part(ALL, &[(Bassoon, -12, 0.95), (Clarinet, 0, 0.5), (Pizzicato, 0, 0.3)], THEME),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Basses, 0, 0.55)], STEPS),
        Part(4..8, &[(Violins, 12, 0.35)], LIMP),
        Part(ALL, &[(Snare, 0, 0.09)], DRUM),
        Part(ALL, &[(Glockenspiel, 0, 0.1)], "r:12 | r | r | r:9 I6:3"),
    ], ..CREEP },
    Section { pace: (2.05, 1.9), force: (0.74, 0.82), parts: &[
        Part(ALL, &[(Flute, 0, 0.45), (Violins, 0, 0.45)], SCURRY),
        Part(ALL, &[(Cellos, -12, 0.8), (Oboe, 0, 0.4)], THEME),
        Part(ALL, &[(Pizzicato, 0, 0.35), (Tuba, 0, 0.5)], STEPS),
        Part(ALL, &[(Horns, 0, 0.45)], LIMP),
        Part(ALL, &[(Snare, 0, 0.13)], DRUM),
    ], ..CREEP },
    // The mines are laid, and they wait.
    Section { pace: (1.9, 1.8), force: (0.66, 0.92), harmony: "Gm:12 | Dm | Eb | Bb | Gm | Eb | E7 | A7", parts: &[
        Part(ALL, &[(Horns, -12, 0.9), (Violas, 0, 0.65)],
            "Bb4:6 A4:3 G4 | A4:9 F4:3 | G4:6 Bb4:3 Eb5 | D5:9 F4:3 |
             G4:3 Bb4 D5:5 C5:1 | Bb4:3 G4 Eb5:5 D5:1 | D5:3 B4 G#4 B4 | C#5:6 E5<"),
        Part(ALL, &[(Harp, 0, 0.2)], "I4:1 T4 V4 I5 V4 T4 I4 T4 V4 I5 T5 V5"),
        Part(ALL, &[(Violins, 0, 0.25)], "V6:12<"),
        Part(4..8, &[(Trombones, 0, 0.5)], "H3:12<"),
        Part(ALL, &[(Basses, 0, 0.5), (Timpani, 12, 0.16)], "I2:9 I2:2. I2:1."),
        Part(7..8, &[(Snare, 0, 0.28)], "x:12~<"),
    ], ..CREEP },
    Section { pace: (1.75, 1.5), force: (0.92, 1.0), parts: &[
        Part(ALL, &[(Trumpets, 0, 0.75), (Trombones, -12, 0.7)], THEME),
        Part(ALL, &[(Violins, 0, 0.6), (Flute, 12, 0.16)], SCURRY),
        Part(ALL, &[(Tuba, 0, 0.6), (Timpani, 12, 0.24)], STEPS),
        Part(ALL, &[(Horns, 0, 0.6)], LIMP),
        Part(ALL, &[(Snare, 0, 0.22)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.24), (BassDrum, 0, 0.4)], "x:12"),
    ], ..CREEP },
    // They all go off.
    Section { bars: 4, pace: (1.45, 1.45), harmony: "Dm:6 Eb | Dm Eb | Bb A7 | Dm:12", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.7), (Violins, 12, 0.5), (Trombones, -12, 0.6)],
            "D5:2!. E5:1 F5:3 Eb5:2!. F5:1 G5:3 | F5:2!. G5:1 A5:3 G5:2!. A5:1 Bb5:3 |
             Bb5:1! F5 D5 Bb4 D5 F5 A5! E5 C#5 A4 C#5 E5 | D5:3!. D5!. r:6"),
        Part(0..3, &[(Horns, 0, 0.7)], "H4:3!. H4. H4!. H4."),
        Part(0..3, &[(Tuba, 0, 0.6), (Timpani, 12, 0.28), (Snare, 0, 0.22)], STEPS),
        Part(0..3, &[(Cymbals, 0, 0.22)], "x:6 x"),
        Part(3..4, &[(Timpani, 0, 0.45), (BassDrum, 0, 0.4), (Horns, 12, 0.6), (Gong, 0, 0.25)], "D3:3!. D3!. r:6"),
    ], ..CREEP },
] };

/// The theme's last steps, over its falling bass.
pub const MSV_LOST: Piece = Piece { ring_out: Some(1.2), sections: &[
    Section { bars: 3, pace: (1.3, 1.9), force: (0.9, 0.55), harmony: "Dm:6 C | Bb A | Dm:12", parts: &[
        Part(ALL, &[(Clarinet, 0, 0.6), (Bassoon, -12, 0.7)], "A4:1! Bb4 A4 F4:3 G4 E4 | F4:1 G4 F4 D4:3 E4 C#4 | D4:12"),
        Part(ALL, &[(Violins, 12, 0.35), (Trombones, -12, 0.35)], "H4:6 H4 | H4 H4 | H4:12"),
        Part(ALL, &[(Basses, 0, 0.55), (Pizzicato, 12, 0.3)], "I2:6 I2 | I2 I2 | I2:12"),
        Part(0..1, &[(Gong, 0, 0.3)], "x:12"),
    ], ..CREEP },
] };

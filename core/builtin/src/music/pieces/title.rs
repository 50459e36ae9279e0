//! The title: "Call to Arms", a march in G minor written for this game.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const MARCH: Section = Section { pace: (1.65, 1.65), harmony: "Gm:16 | F | Eb | D | Gm | F:8 Bb | Cm D7 | Gm:16", ..SECTION };

const THEME: &str = "G4:4! D4:3 G4:1 Bb4:6! A4:1 G4 | A4:4! F4:3 A4:1 C5:8! | Bb4:4! G4:3 Bb4:1 Eb5:4! D5:3 C5:1 | D5:12! D4:3 D4:1 |
    G4:4! D4:3 G4:1 Bb4:6! A4:1 G4 | A4:4! C5:3 F5:1 D5:8! | Eb5:4! D5:2 C5 A4:4! D5:3 F#4:1 | G4:12! r:4";
const DRUM: Part = Part(ALL, &[(Snare, 0, 0.28)], "x:2! x:1 x x:2 x x:2! x:1 x x:4~ | x:2! x:1 x x:2 x:1 x x:4~< x:2! x");
const KETTLES: Part = Part(ALL, &[(Timpani, 0, 0.38), (BassDrum, 0, 0.18)], "I3:8! V2:6 V2:2");
const BASS: Part = Part(ALL, &[(Tuba, 0, 0.45), (Basses, 0, 0.35)], "I2:6 I2:2. I2:4 V2");

pub const TITLE: Piece = Piece { ring_out: None, sections: &[
    Section { bars: 2, force: (0.78, 0.88), harmony: "Gm:16 | D", parts: &[
        Part(ALL, &[(Cellos, -12, 0.8), (Violins, 0, 0.7)],
            "G3:3! G3:1. G3:2. Bb3. D4:3! D4:1. D4:2. Eb4. | D4:2!. A3. D4. F#4. D4:1 E4 F#4 G4 A4 Bb4 C5 D5"),
        DRUM, KETTLES,
    ], ..MARCH },
    Section { force: (0.84, 0.88), parts: &[
        Part(ALL, &[(Horns, -12, 0.85), (Trumpets, 0, 0.7)], THEME),
        Part(ALL, &[(Violins, 12, 0.5), (Trombones, 0, 0.4)], "H4:2! r:6 H4:2. r:6"),
        Part(ALL, &[(Cymbals, 0, 0.34)], "x:16 | r | r | r"),
        DRUM, KETTLES, BASS,
    ], ..MARCH },
    // The trio.
    Section { force: (0.72, 0.92), harmony: "Bb:16 | F | Gm | Dm | Eb | Bb | Cm:8 A7 | D:16", parts: &[
        Part(ALL, &[(Violins, 0, 0.8), (Cellos, -12, 0.6), (Flute, 0, 0.25)],
            "F5:8 D5:4 Bb4 | C5:6 D5:2 C5:4 A4 | Bb4:4 D5 G5:6 F5:2 | F5:8 D5:4 A4 |
             G4:4 Bb4 Eb5 G5 | F5:6 G5:2 F5:4 D5 | Eb5:4 G5 E5 G5 | F#5:8 A5<"),
        Part(ALL, &[(Horns, 0, 0.55)], "r:2 H4:4 H4:2. r H4:4 H4:2."),
        Part(ALL, &[(Pizzicato, 0, 0.35), (Basses, 0, 0.45)], "I2:4. V2. I2. V2."),
        Part(ALL, &[(Trumpets, 0, 0.45)], "r:16 | r:8 I5:2. I5:1. I5. I5:4."),
        Part(0..7, &[(Snare, 0, 0.12)], "x:4 x:2 x:1 x x:4 x"),
        Part(7..8, &[(Timpani, 0, 0.5), (Snare, 0, 0.28)], "D3:16~<"),
    ], ..MARCH },
    Section { force: (0.95, 1.0), parts: &[
        Part(ALL, &[(Trumpets, 0, 0.7), (Violins, 12, 0.55), (Trombones, -12, 0.55), (Glockenspiel, 12, 0.07)], THEME),
        Part(ALL, &[(Horns, 0, 0.65)], "H4:4 H4:2. H4. H4:4 H4:2. H4."),
        Part(ALL, &[(Violas, 0, 0.45)], "I4:2 V4 I5 V4 T4 V4 I5 V4"),
        Part(ALL, &[(Cymbals, 0, 0.36)], "x:16 | r"),
        DRUM, KETTLES, BASS,
    ], ..MARCH },
] };

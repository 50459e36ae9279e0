//! Short pieces that play once.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

/// A flag is found: Handel, "Hallelujah".
pub const HALLELUJAH: Piece = Piece { ring_out: Some(0.9), sections: &[
    Section { bars: 3, steps_per_bar: 16, pace: (1.9, 1.9), force: (0.95, 0.95),
        harmony: "D:8 G:2 D:6 | D:6 G:2 D:4 G | D:2 A:2 D:12", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.8), (Violins, 0, 0.6), (Oboe, 0, 0.3)],
            "D5:6! A4:2 B4! A4 r:2 D5:1. D5. | D5:2! D5 r D5:1. D5. D5:2! D5 r D5 | D5:2! C#5 D5:10! r:2"),
        Part(ALL, &[(Horns, 0, 0.65), (Violas, 0, 0.4)],
            "H4:6! H4:2 H4! H4 r:2 H4:1. H4. | H4:2! H4 r H4:1. H4. H4:2! H4 r H4 | H4:2! H4 H4:10! r:2"),
        Part(ALL, &[(Cellos, 0, 0.7), (Tuba, -12, 0.5)], "D3:6 F#3:2 G3 D3 r:4 | G3:2 D3 r:4 G3:2 D3 G3:4 | A3:2 A2 D3:10 r:2"),
        Part(ALL, &[(Timpani, 0, 0.5)], "D3:8! r:2 D3:6 | r:2 D3:6 r:2 D3:6 | A2:2 A2 D3:8~ D3:4!"),
        Part(ALL, &[(Cymbals, 0, 0.35)], "x:16 | r | r:4 x:12"),
    ], ..SECTION },
] };

/// The battle is won: Beethoven, "Ode to Joy".
pub const ODE_TO_JOY: Piece = Piece { ring_out: Some(1.2), sections: &[
    Section { bars: 4, steps_per_bar: 8, pace: (1.25, 1.6), force: (0.88, 1.0),
        harmony: "D:8 | D:4 A7 | Bm:4 D | A7:4 D", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.75), (Violins, 0, 0.5), (Trombones, -12, 0.5), (Glockenspiel, 12, 0.12)],
            "F#5:2! F#5 G5 A5 | A5! G5 F#5 E5 | D5! D5 E5 F#5 | E5:3! D5:1 D5:4!"),
        Part(ALL, &[(Horns, 0, 0.65), (Violas, 0, 0.4)], "H4:4 H4"),
        Part(ALL, &[(Cellos, 12, 0.5), (Tuba, 0, 0.6)], "I2:4 I2"),
        Part(ALL, &[(Timpani, 0, 0.45)], "D3:4 A2 | D3 A2 | B2 D3 | A2:4~< D3:4!"),
        Part(0..3, &[(Snare, 0, 0.22)], "x:2! x:1 x x:2 x:2~"),
        Part(ALL, &[(Cymbals, 0, 0.4), (BassDrum, 0, 0.4)], "x:8 | r | x | r:4 x"),
    ], ..SECTION },
] };

/// The opening movie: "Dawn", written for this game on the first notes of the title's march.
pub const DAWN: Piece = Piece { ring_out: Some(1.0), sections: &[
    Section { bars: 5, steps_per_bar: 12, pace: (1.33, 1.33), force: (0.75, 1.0),
        harmony: "Gm:12 | Gm | Eb:6 F | D:12 | G", parts: &[
        Part(ALL, &[(Basses, 0, 0.5), (Cellos, 12, 0.4)], "I2:12 | I2 | I2:6 I2 | I2:12 | I2"),
        Part(0..2, &[(Horns, 0, 1.0), (Violas, 0, 0.5)], "G3:6 D3:4 G3:2 | Bb3:8< A3:2 G3"),
        Part(2..5, &[(Trumpets, 0, 0.9), (Violins, 12, 0.5), (Trombones, -12, 0.6), (Horns, -12, 0.7)],
            "G4+Bb4+Eb5:6! A4+C5+F5! | A4+D5:2!. A4+D5. A4+D5. A4+D5+F#5:6< | G4+B4+D5+G5:12!"),
        Part(ALL, &[(Timpani, 0, 0.55)], "G2:12 | G2~< | Eb3:6! F3! | D3:2! D3 D3 D3:6~< | G2:9~ G2:3!"),
        Part(2..5, &[(Cymbals, 0, 0.45), (BassDrum, 0, 0.5)], "x:12 | r"),
    ], ..SECTION },
] };

/// The victory movie: Tchaikovsky, finale of "1812".
pub const OVERTURE: Piece = Piece { ring_out: Some(1.4), sections: &[
    Section { bars: 5, steps_per_bar: 8, pace: (1.2, 1.2), force: (0.9, 1.0),
        harmony: "Eb:4 Bb7 | Eb:8 | Eb:4 Bb7 | Eb:4 Bb7 | Eb:8", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.8), (Violins, 0, 0.5), (Flute, 12, 0.25), (Glockenspiel, 12, 0.12)],
            "Bb4:1!. Eb5. F5. G5. F5!. Eb5. F5. G5. | Eb5:2!. Eb5:5! r:1 |
             Bb4:1!. Eb5. F5. G5. F5!. Eb5. F5. G5. | Eb5:2!. G5. Bb5:4< | Eb5+G5+Bb5:8!"),
        Part(0..4, &[(Horns, 0, 0.8), (Trombones, 0, 0.5)], "r:1 H4. r H4. r H4. r H4."),
        Part(0..4, &[(Tuba, 0, 0.7), (Cellos, 12, 0.5), (Timpani, 0, 0.3)], "I2:2. V2. I2. V2."),
        Part(4..5, &[(Horns, 0, 0.8), (Trombones, -12, 0.8)], "H4:8!"),
        Part(4..5, &[(Timpani, 0, 0.6), (Tuba, 0, 0.6)], "Eb2:8~"),
        Part(0..4, &[(Snare, 0, 0.22)], "x:2! x:1 x x:4~"),
        Part(ALL, &[(Cymbals, 0, 0.35), (BassDrum, 0, 0.5)], "x:8"),
    ], ..SECTION },
] };

/// The submarine: Bach, Toccata in D minor.
pub const TOCCATA: Piece = Piece { ring_out: Some(1.4), sections: &[
    Section { bars: 6, steps_per_bar: 24, pace: (2.2, 2.2), force: (0.9, 0.9),
        harmony: "Dm", parts: &[
        Part(0..3, &[(Organ, 0, 0.8), (Organ, -12, 0.8), (Organ, 12, 0.3)],
            "A5:1 G5 A5:7 r:2 G5:1 F5 E5 D5 C#5:3 D5:6 | r:2 A4:1 G4 A4:6 r:1 E4:2 F4 C#4 D4:7 |
             r:2 A3:1 G3 A3:6 r:1 G3 F3 E3 D3 C#3:3 D3:6"),
        Part(2..3, &[(Trombones, 0, 0.6)], "r:2 A3:8 r:5 C#3:3 D3:6"),
        Part(3..6, &[(Organ, 0, 0.7), (Tuba, 0, 0.5)], "D2:24 | D2 | D2"),
        Part(3..6, &[(Organ, 0, 0.8), (Organ, 12, 0.55), (Horns, 0, 0.5)],
            "r:4 C#3:3 C#3+E3 C#3+E3+G3 C#3+G3+Bb3 E3+Bb3+C#4 G3+C#4+E4:5 |
             C#3+G3+Bb3+C#4+E4:14 D3+A3+D4+G4:6 D3+A3+D4+E4:4 | D3+A3+D4+F4:24"),
        Part(3..6, &[(Timpani, 0, 0.4)], "D2:24 | D2~< | D2!"),
        Part(5..6, &[(Cymbals, -12, 0.35), (BassDrum, 0, 0.5)], "x:24"),
    ], ..SECTION },
] };

/// A vehicle is lost while its theme is not playing: Chopin, the funeral march of the second piano sonata.
pub const FUNERAL_MARCH: Piece = Piece { ring_out: Some(0.9), sections: &[
    Section { bars: 3, steps_per_bar: 16, pace: (2.0, 2.3), force: (0.85, 0.6),
        harmony: "Bbm:4 Gb Bbm Gb | Bbm Gb Bbm Gb | Bbm:16", parts: &[
        Part(ALL, &[(Horns, 0, 0.9), (Trumpets, 0, 0.35), (Violins, 12, 0.3)],
            "Bb3:4! Bb3:3 Bb3:1 Bb3:8 | Db4:3! C4:1 C4:3 Bb3:1 Bb3:3 Bb3:1 Bb3:4 | Bb3:12 r:4"),
        Part(ALL, &[(Trombones, 0, 0.5), (Cellos, 0, 0.4)],
            "Bb2+F3:4 Db3+Gb3 Bb2+F3 Db3+Gb3 | Bb2+F3 Db3+Gb3 Bb2+F3 Db3+Gb3 | Db3+F3:12 r:4"),
        Part(ALL, &[(Basses, 0, 0.45), (Timpani, 12, 0.2)], "Bb1:8 Bb1 | Bb1 Bb1 | Bb1:12 r:4"),
        Part(0..2, &[(Snare, 0, 0.12)], "x:4 x:4~ x:8"),
    ], ..SECTION },
] };

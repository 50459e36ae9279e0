//! Short pieces that play once.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{Part, Piece};

/// A flag is found: Handel, "Hallelujah".
pub const HALLELUJAH: Piece = Piece {
    bars: 3,
    steps_per_bar: 16,
    pace: (1.9, 1.9),
    ring_out: Some(0.9),
    dynamics: &[(0.0, 0.95)],
    harmony: "D:8 G:2 D:6 | D:6 G:2 D:4 G | D:2 A:2 D:12",
    parts: &[
        Part(0..3, &[(Trumpets, 0, 0.8), (Violins, 0, 0.6), (Oboe, 0, 0.3)],
            "D5:6! A4:2 B4! A4 r:2 D5:1. D5. | D5:2! D5 r D5:1. D5. D5:2! D5 r D5 | D5:2! C#5 D5:10! r:2"),
        Part(0..3, &[(Horns, 0, 0.65), (Violins, 0, 0.4)],
            "H4:6! H4:2 H4! H4 r:2 H4:1. H4. | H4:2! H4 r H4:1. H4. H4:2! H4 r H4 | H4:2! H4 H4:10! r:2"),
        Part(0..3, &[(Cellos, 0, 0.7), (Tuba, -12, 0.5)], "D3:6 F#3:2 G3 D3 r:4 | G3:2 D3 r:4 G3:2 D3 G3:4 | A3:2 A2 D3:10 r:2"),
        Part(0..3, &[(Timpani, 0, 0.5)], "D3:8! r:2 D3:6 | r:2 D3:6 r:2 D3:6 | A2:2 A2 D3:8~ D3:4!"),
        Part(0..3, &[(Cymbals, 0, 0.35)], "x:16 | r | r:4 x:12"),
    ],
};

/// The battle is won: Beethoven, "Ode to Joy".
pub const ODE_TO_JOY: Piece = Piece {
    bars: 4,
    steps_per_bar: 8,
    pace: (1.25, 1.6),
    ring_out: Some(1.2),
    dynamics: &[(0.0, 0.88), (3.0, 1.0)],
    harmony: "D:8 | D:4 A7 | Bm:4 D | A7:4 D",
    parts: &[
        Part(0..4, &[(Trumpets, 0, 0.75), (Violins, 0, 0.5), (Trombones, -12, 0.5), (Glockenspiel, 12, 0.12)],
            "F#5:2! F#5 G5 A5 | A5! G5 F#5 E5 | D5! D5 E5 F#5 | E5:3! D5:1 D5:4!"),
        Part(0..4, &[(Horns, 0, 0.65), (Violins, 0, 0.4)], "H4:4 H4"),
        Part(0..4, &[(Cellos, 12, 0.5), (Tuba, 0, 0.6)], "I2:4 I2"),
        Part(0..4, &[(Timpani, 0, 0.45)], "D3:4 A2 | D3 A2 | B2 D3 | A2:4~< D3:4!"),
        Part(0..3, &[(Snare, 0, 0.22)], "x:2! x:1 x x:2 x:2~"),
        Part(0..4, &[(Cymbals, 0, 0.4), (BassDrum, 0, 0.4)], "x:8 | r | x | r:4 x"),
    ],
};

/// The opening movie: Richard Strauss, the sunrise from "Also sprach Zarathustra".
pub const SUNRISE: Piece = Piece {
    bars: 5,
    steps_per_bar: 12,
    pace: (1.33, 1.33),
    ring_out: Some(1.0),
    dynamics: &[(0.0, 0.65), (2.0, 1.0)],
    harmony: "C",
    parts: &[
        Part(0..5, &[(Organ, 0, 0.4), (Cellos, 0, 0.4)], "C2:12"),
        Part(0..2, &[(Trumpets, 0, 0.9), (Horns, 0, 0.5)], "C4:7 G4:5 | C5:12<"),
        Part(2..5, &[(Trumpets, 0, 0.9), (Violins, 12, 0.5), (Trombones, -12, 0.8), (Horns, -12, 0.6)],
            "G4+C5+E5:2! G4+C5+Eb5:10! | r:9 A4+C5+F5:3< | G4+C5+E5+G5:12!"),
        Part(0..5, &[(Timpani, 0, 0.6)], "r:12 | C3~< | C3:12! | C3:2! G2! C3! G2! C3! G2! | C3:9~ C3:3!"),
        Part(2..5, &[(Cymbals, 0, 0.45), (BassDrum, 0, 0.5)], "x:12 | r"),
    ],
};

/// The victory movie: Tchaikovsky, finale of "1812".
pub const OVERTURE: Piece = Piece {
    bars: 5,
    steps_per_bar: 8,
    pace: (1.2, 1.2),
    ring_out: Some(1.4),
    dynamics: &[(0.0, 0.9), (4.0, 1.0)],
    harmony: "Eb:4 Bb7 | Eb:8 | Eb:4 Bb7 | Eb:4 Bb7 | Eb:8",
    parts: &[
        Part(0..5, &[(Trumpets, 0, 0.8), (Violins, 0, 0.5), (Flute, 12, 0.25), (Glockenspiel, 12, 0.12)],
            "Bb4:1!. Eb5. F5. G5. F5!. Eb5. F5. G5. | Eb5:2!. Eb5:5! r:1 |
             Bb4:1!. Eb5. F5. G5. F5!. Eb5. F5. G5. | Eb5:2!. G5. Bb5:4< | Eb5+G5+Bb5:8!"),
        Part(0..4, &[(Horns, 0, 0.8), (Trombones, 0, 0.5)], "r:1 H4. r H4. r H4. r H4."),
        Part(0..4, &[(Tuba, 0, 0.7), (Cellos, 12, 0.5), (Timpani, 0, 0.3)], "I2:2. V2. I2. V2."),
        Part(4..5, &[(Horns, 0, 0.8), (Trombones, -12, 0.8)], "H4:8!"),
        Part(4..5, &[(Timpani, 0, 0.6), (Tuba, 0, 0.6)], "Eb2:8~"),
        Part(0..4, &[(Snare, 0, 0.22)], "x:2! x:1 x x:4~"),
        Part(0..5, &[(Cymbals, 0, 0.35), (BassDrum, 0, 0.5)], "x:8"),
    ],
};

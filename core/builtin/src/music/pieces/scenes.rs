//! Music for the title, the bunker, the chase and the submarine.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{Part, Piece};

const NEW_WORLD: &str = "E4:8! F#4:4 G4 | F#4:6! E4:2 E4:8 | E4:8! D4:4 B3:2 D4 | E4:12! r:4 |
    E4:8! F#4:4 G4 | F#4:6! E4:2 E4:8 | E4:4! G4:2 E4 B4:4! B3 | E4:12! r:4";

/// The title: Dvořák, finale of the ninth symphony, as a march.
pub const TITLE: Piece = Piece {
    bars: 18,
    steps_per_bar: 16,
    pace: (1.62, 1.62),
    ring_out: None,
    dynamics: &[(0.0, 0.75), (2.0, 0.85), (10.0, 0.9), (17.0, 1.0)],
    harmony: "Em:16 | B | Em | Am:6 Em:10 | Em:8 Bm | Em:16 | C | Am:6 Em:10 | C:8 B7 | Em:16 |
        Em | Am:6 Em:10 | Em:8 Bm | Em:16 | C | Am:6 Em:10 | C:8 B7 | Em:16",
    parts: &[
        Part(0..18, &[(Snare, 0, 0.3)], "x:2! x:1 x x:2 x x:2! x:1 x x:4~ | x:2! x:1 x x:2 x:1 x x:4~< x:2! x"),
        Part(0..18, &[(Timpani, 0, 0.45), (BassDrum, 0, 0.2)], "I3:8! V2:6 V2:2"),
        Part(0..2, &[(Cellos, -12, 0.9), (Violins, 0, 0.7)],
            "B3:6 C4:2!. B3:6 C4:2!. | B3:2 C4! B3 C4! B3:1 C4 B3 C4 B3 C#4 D4 D#4"),
        Part(2..10, &[(Horns, 0, 0.9), (Trumpets, 0, 0.65)], NEW_WORLD),
        Part(2..10, &[(Violins, 0, 0.6), (Trombones, -12, 0.5)], "H4:2! r:6 H4:2. r:6"),
        Part(10..18, &[(Trumpets, 12, 0.6), (Violins, 12, 0.55), (Trombones, 0, 0.55), (Flute, 24, 0.16)], NEW_WORLD),
        Part(10..18, &[(Horns, 0, 0.65)], "H4:4 H4:2. H4. H4:4 H4:2. H4."),
        Part(10..18, &[(Cellos, 0, 0.5)], "I3:2 V3 I4 V3 I3 V3 I4 V3"),
        Part(2..18, &[(Tuba, 0, 0.5), (Cellos, 0, 0.4)], "I2:6 I2:2. I2:4 V2"),
        Part(2..18, &[(Cymbals, 0, 0.38)], "x:16 | r | r | r"),
    ],
};

/// The bunker: Beethoven, Allegretto of the seventh symphony.
pub const ALLEGRETTO: Piece = Piece {
    bars: 16,
    steps_per_bar: 8,
    pace: (1.4, 1.4),
    ring_out: None,
    dynamics: &[(0.0, 0.55), (8.0, 0.68), (12.0, 0.6), (16.0, 0.55)],
    harmony: "Am:8 | E | E | Am | Am:4 C | G:8 | G | C | C | B:4 Bm | Bm:8 | A:4 Am | Am E | E Am | E:8 | Am",
    parts: &[
        Part(0..16, &[(Horns, 0, 0.7), (Violins, 0, 0.4)],
            "E4:4 E4:2. E4. | E4:4 E4 | E4 E4:2. E4. | E4:4 E4 | E4 E4:2. F#4. | G4:4 G4 | G4 G4:2. G4. | G4:6 r:2 |
             G4:4 G4:2. A4. | B4:4 B4 | F#4 F#4:2. G#4. | A4:4 A4 | E4 E4:2. E4. | E4:4 E4 | E4 F#4:2. G#4. | A4:6 r:2"),
        Part(0..16, &[(Oboe, 12, 0.2), (Violins, 12, 0.3)],
            "C4:8 | B3:4 B3:1 D4 C4 B3 | B3:3 C4:1 D4:4 | C4:6 r:2 | C4:4 E4 | D4:4 D4:1 F4 E4 D4 | D4:3 E4:1 F4:4 | E4:8 |
             E4:8 | D#4:4 D4 | D4:4 D4:1 F#4 E4 D4 | C#4:4 C4 | C4 B3 | D4 C4 | B3:6 D4:2 | C4:6 r:2"),
        Part(0..16, &[(Cellos, 0, 0.55)], "H3:4 H3:2. H3. | H3:4 H3"),
        Part(0..16, &[(Pizzicato, 0, 0.35), (Bassoon, 0, 0.25)], "I2:4 I2:2. I2. | I2:4 I2"),
        Part(0..16, &[(Snare, 0, 0.09)], "x:4 x:1 x x:2 | x:4~ x"),
        Part(0..16, &[(Timpani, 0, 0.25)], "I3:8 | r | r | r"),
    ],
};

const GALOP: &str = "B4:2!. B4:1. B4. B4:2!. B4:1. B4. | E5:2!. F#5. G#5. B4:1. B4. |
    B4:2!. B4:1. B4. E5:2!. G#5:1. G#5. | F#5:2!. D#5. B4. B4:1. B4. |
    B4:2!. B4:1. B4. B4:2!. B4:1. B4. | E5:2!. F#5. G#5. E5:1 G#5 | B5:5! A5:1 G#5 F#5 | E5:2!. G#5. E5. B4:1. B4.";
const GALOP_IN_THE_MINOR: &str = "G#5:2!. G#5:1. G#5. G#5:2!. G#5:1. G#5. | G#5:2!. C#6. G#5. C#6. |
    G#5!. C#6. G#5. F#5. | E5!. D#5. C#5. G#5:1. G#5. |
    G#5:2!. G#5:1. G#5. G#5:2!. G#5:1. G#5. | G#5:2!. C#6. G#5. C#6. | G#5!. C#6. B5. A#5. | B5:6! B4:1. B4.";

/// A flag is being carried: Rossini, finale of the overture to "William Tell".
pub const WILLIAM_TELL: Piece = Piece {
    bars: 28,
    steps_per_bar: 8,
    pace: (0.78, 0.78),
    ring_out: None,
    dynamics: &[(0.0, 1.0), (3.9, 1.0), (4.0, 0.78), (12.0, 0.85), (20.0, 1.0)],
    harmony: "E:8 | E | E | B | E | E | E | B7 | E | E | B7 | E |
        C#m | C#m | C#m | C#m:2 G#:2 C#m:4 | C#m:8 | C#m | C#m:4 F#7 | B:8 | E | E | E | B7 | E | E | B7 | E",
    parts: &[
        Part(0..4, &[(Trumpets, 0, 0.9), (Horns, -12, 0.8)],
            "B4:4! B4:2. B4:1. B4. | B4:2!. G#4. E4. G#4. | B4!. G#4. B4. E5. | B4:6! B4:1. B4."),
        Part(0..4, &[(Trombones, 0, 0.55)], "H3:8"),
        Part(3..4, &[(Timpani, 0, 0.5)], "B2:8~<"),
        Part(4..12, &[(Violins, 0, 0.9), (Clarinet, -12, 0.5), (Flute, 0, 0.4)], GALOP),
        Part(12..20, &[(Violins, 0, 0.8), (Oboe, 0, 0.4), (Horns, -12, 0.6)], GALOP_IN_THE_MINOR),
        Part(20..28, &[(Trumpets, 0, 0.8), (Violins, 0, 0.55), (Flute, 12, 0.3), (Glockenspiel, 12, 0.08)], GALOP),
        Part(4..28, &[(Cellos, 0, 0.6), (Horns, 0, 0.45)], "H4:2. H4:1. H4. H4:2. H4:1. H4."),
        Part(4..28, &[(Pizzicato, 0, 0.45), (Tuba, 0, 0.55)], "I2:4. V2."),
        Part(12..28, &[(Snare, 0, 0.2)], "x:2! x:1 x x:2! x:1 x"),
        Part(20..28, &[(Trombones, 0, 0.5), (Timpani, 0, 0.3)], "I3:4. V3."),
        Part(20..28, &[(Cymbals, 0, 0.25), (BassDrum, 0, 0.35)], "x:8 | r"),
        Part(0..1, &[(Cymbals, 0, 0.4), (BassDrum, 0, 0.5)], "x:8"),
    ],
};

/// The submarine: Bach, Toccata in D minor.
pub const TOCCATA: Piece = Piece {
    bars: 6,
    steps_per_bar: 24,
    pace: (2.2, 2.2),
    ring_out: Some(1.4),
    dynamics: &[(0.0, 0.9)],
    harmony: "Dm",
    parts: &[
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
    ],
};

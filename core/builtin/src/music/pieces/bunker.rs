//! The bunker: Beethoven, Allegretto of the seventh symphony, with an interlude of our own in the major.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const WALK: Section = Section {
    bars: 16, steps_per_bar: 8, pace: (1.45, 1.45),
    harmony: "Am:8 | E | E | Am | Am:4 C | G:8 | G | C | C | B:4 Bm | Bm:8 | A:4 Am | Am E | E Am | E:8 | Am",
    ..SECTION
};

const THEME: &str = "E4:4 E4:2. E4. | E4:4 E4 | E4 E4:2. E4. | E4:4 E4 | E4 E4:2. F#4. | G4:4 G4 | G4 G4:2. G4. | G4:6 r:2 |
    G4:4 G4:2. A4. | B4:4 B4 | F#4 F#4:2. G#4. | A4:4 A4 | E4 E4:2. E4. | E4:4 E4 | E4 F#4:2. G#4. | A4:6 r:2";
const SONG: &str = "C4:8 | B3:4 B3:1 D4 C4 B3 | B3:3 C4:1 D4:4 | C4:6 r:2 | C4:4 E4 | D4:4 D4:1 F4 E4 D4 | D4:3 E4:1 F4:4 | E4:8 |
    E4:8 | D#4:4 D4 | D4:4 D4:1 F#4 E4 D4 | C#4:4 C4 | C4 B3 | D4 C4 | B3:6 D4:2 | C4:6 r:2";
const STEPS: &str = "I2:4 I2:2. I2. | I2:4 I2";
const CHORDS: &str = "H4:4 H4:2. H4. | H4:4 H4";

pub const BUNKER: Piece = Piece { ring_out: None, sections: &[
    Section { force: (0.55, 0.6), parts: &[
        Part(ALL, &[(Horns, 0, 0.75), (Violas, 0, 0.5)], THEME),
        Part(ALL, &[(Cellos, 0, 0.45)], CHORDS),
        Part(8..16, &[(Violins, 0, 0.3)], "T5:4 T5 | T5 T5"),
        Part(ALL, &[(Pizzicato, 0, 0.3), (Basses, 0, 0.35)], STEPS),
        Part(ALL, &[(Snare, 0, 0.08)], "x:4 x:1 x x:2 | x:4~ x"),
    ], ..WALK },
    Section { force: (0.6, 0.7), parts: &[
        Part(ALL, &[(Violins, 12, 0.55), (Horns, 0, 0.45)], THEME),
        Part(ALL, &[(Cellos, 0, 0.65), (Oboe, 12, 0.25)], SONG),
        Part(ALL, &[(Pizzicato, 0, 0.16)], "I3:2 V3 T4 V3"),
        Part(ALL, &[(Basses, 0, 0.4), (Bassoon, 12, 0.2)], STEPS),
        Part(ALL, &[(Snare, 0, 0.09)], "x:4 x:1 x x:2 | x:4~ x"),
        Part(ALL, &[(Timpani, 0, 0.25)], "I3:8 | r | r | r"),
    ], ..WALK },
    Section { bars: 8, steps_per_bar: 12, force: (0.66, 0.55), harmony: "A:12 | E | F#m | C#m | D | A | Dm | E7", parts: &[
        Part(ALL, &[(Clarinet, 0, 0.6), (Bassoon, -12, 0.45)],
            "E5:6 C#5 | B4:9 E5:3 | C#5:6 A4 | G#4:9 C#5:3 | A4:6 F#5 | E5:9 C#5:3 | D5:6 F5 | E5:6 D5:3 B4"),
        Part(ALL, &[(Harp, 0, 0.18)], "I4:2 T4 V4 I5 V4 T4"),
        Part(ALL, &[(Violas, 0, 0.4)], "H4:12"),
        Part(ALL, &[(Pizzicato, 0, 0.3), (Basses, 0, 0.3)], "I2:6 I2:3. I2. | I2:6 I2"),
    ], ..WALK },
] };

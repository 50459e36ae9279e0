//! The jeep: Mozart, the Turkish rondo from the piano sonata K. 331. Each bar here starts on his upbeat.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const RONDO: Section = Section { steps_per_bar: 8, pace: (0.94, 0.94), ..SECTION };

const TURNS: &str = "B4:1 A4 G#4 A4 C5:2!. r | D5:1 C5 B4 C5 E5:2!. r | F5:1 E5 D#5 E5 B5! A5 G#5 A5 | B5 A5 G#5 A5 C6:4!";
const QUESTION: &str = "A5:2. C6. B5!. A5. | G5. A5. B5!. A5. | G5. A5. B5!. A5. | G5. F#5. E5:4!";
const ANSWER: &str = "A5:2. B5. C6!. B5. | A5. G#5. A5!. E5. | F5. D5. C5:4! | B4:1 C5 A4 B4 A4:4!";
const TO_THE_QUESTION: &str = "Am:8 | Am | Am | Am | Am:4 Em | Em:8 | Em | B:4 Em";
const BAND: &str = "A4:2 B4 C#5:4! | A4:2. B4. C#5!. B4. | A4. G#4. F#4!. G#4. | A4. B4. G#4! E4. |
    A4:2 B4 C#5:4! | A4:2. B4. C#5!. B4. | A4. G#4. F#4!. B4. | G#4. E4. A4:4!";
const BAND_HARMONY: &str = "A:8 | A | A:4 D | B7 E | A:8 | A | A:4 D | E A";
const BASS: &str = "V2:4. I2!.";
const OFF_BEATS: &str = "r:2 H4. r H4.";
const TROT: &str = "H4:2. H4. r H4.";
const DRUM: &str = "x:2 x:1 x x:2! x";

pub const JEEP: Piece = Piece { ring_out: None, sections: &[
    Section { force: (0.72, 0.76), harmony: TO_THE_QUESTION, parts: &[
        Part(0..4, &[(Violins, 0, 0.95), (Clarinet, 0, 0.3)], TURNS),
        Part(4..8, &[(Violins, 0, 0.95), (Clarinet, 0, 0.3)], QUESTION),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Bassoon, 12, 0.45)], BASS),
        Part(ALL, &[(Violas, 0, 0.6)], TROT),
    ], ..RONDO },
    Section { force: (0.76, 0.84), harmony: TO_THE_QUESTION, parts: &[
        Part(0..4, &[(Flute, 0, 0.6), (Oboe, 0, 0.45), (Violas, -12, 0.5)], TURNS),
        Part(4..8, &[(Flute, 0, 0.5), (Violins, 0, 0.7), (Glockenspiel, 12, 0.08)], QUESTION),
        Part(ALL, &[(Horns, 0, 0.5)], "r:4 E4 | E4:8 | C4 | E4:4 A4 | A4 G4 | G4:8 | E4 | D#4:4 E4"),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Basses, 0, 0.5)], BASS),
        Part(ALL, &[(Pizzicato, 0, 0.3)], OFF_BEATS),
        Part(ALL, &[(Snare, 0, 0.11)], DRUM),
    ], ..RONDO },
    // In thirds, from one side and then from the other.
    Section { force: (0.8, 0.72), harmony: "C:8 | C:4 G | C:8 | C:4 G | Am:8 | Am:4 E | Am:8 | Am:4 E", parts: &[
        Part(0..4, &[(Trumpets, 0, 0.75)], "C5+E5:2. D5+F5. E5+G5!. E5+G5. | r:8"),
        Part(0..4, &[(Violins, 0, 0.8), (Flute, 0, 0.4)], "r:8 | A5:1 G5 F5 E5 B4+D5:4!"),
        Part(4..8, &[(Horns, -12, 0.8), (Clarinet, 0, 0.5)], "A4+C5:2. B4+D5. C5+E5!. C5+E5. | r:8"),
        Part(4..8, &[(Oboe, 0, 0.6), (Violas, 0, 0.6)], "r:8 | F5:1 E5 D5 C5 G#4+B4:4!"),
        Part(ALL, &[(Cellos, 0, 0.6), (Pizzicato, -12, 0.3)], "I3:2. I4. I3!. I4."),
        Part(ALL, &[(Triangle, 0, 0.08)], "r:4 x"),
    ], ..RONDO },
    Section { force: (0.72, 0.92), harmony: "Am:8 | Am | Am | Am:4 F7 | F7:8 | F7:4 Am | Dm Am | E Am", parts: &[
        Part(0..4, &[(Violins, 0, 0.8), (Bassoon, -24, 0.45)], TURNS),
        Part(4..8, &[(Violins, 0, 0.8), (Oboe, 0, 0.4), (Cellos, -24, 0.4)], ANSWER),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Basses, 0, 0.45)], BASS),
        Part(ALL, &[(Violas, 0, 0.55)], TROT),
        Part(7..8, &[(Snare, 0, 0.22)], "x:8~<"),
    ], ..RONDO },
    // The Turkish band.
    Section { force: (0.9, 0.92), harmony: BAND_HARMONY, parts: &[
        Part(ALL, &[(Trumpets, 0, 0.8), (Violins, 12, 0.55)], BAND),
        Part(ALL, &[(Horns, 0, 0.6)], TROT),
        Part(ALL, &[(Tuba, 0, 0.55), (Cellos, 12, 0.45)], BASS),
        Part(ALL, &[(Snare, 0, 0.18), (Triangle, 0, 0.05)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.2), (BassDrum, 0, 0.4)], "r:4 x | r:8"),
    ], ..RONDO },
    // Flat out.
    Section { force: (0.72, 0.8), harmony: "F#m:8 | F#m:4 C# | C# F#m | F#m:8 | F#m | F#m:4 C#m | C#m G#7 | G#7 C#m", parts: &[
        Part(ALL, &[(Flute, 0, 0.65), (Clarinet, -12, 0.55)],
            "C#6:1 D6 C#6 B5 A5! B5 A5 G#5 | F#5 A5 G#5 F#5 F5! F#5 G#5 F5 | C#5 D#5 F5 C#5 F#5! F5 F#5 G#5 |
             A5 G#5 A5 B5 C#6! C6 C#6 C6 | C#6 D6 C#6 B5 A5! B5 A5 G#5 | F#5 A5 G#5 F#5 E5! F#5 G#5 E5 |
             C#5 D#5 E5 C#5 D#5! E5 F#5 D#5 | C5 C#5 D#5 C5 C#5:4!"),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Cellos, 12, 0.5)], BASS),
        Part(ALL, &[(Violas, 0, 0.55)], TROT),
    ], ..RONDO },
    Section { force: (0.78, 0.92), harmony: "E7:4 A | A E7", parts: &[
        Part(ALL, &[(Violins, 0, 0.85), (Oboe, 0, 0.35)],
            "E5:1 D5 C#5 B4 A4! B4 C#5 D5 | E5 F#5 G#5 A5 A5! G#5 F#5 E5 | E5 D5 C#5 B4 A4! B4 C#5 D5 |
             E5 F#5 G#5 A5 A#5:2! B5 | E5:1 D5 C#5 B4 A4! B4 C#5 D5 | E5 F#5 G#5 A5 A5! G#5 F#5 E5 |
             E5 D5 C#5 B4 C#5! E5 A4 C#5 | E5 C#5 A4 C#5 B4! D5 G#4 B4"),
        Part(ALL, &[(Trombones, 0, 0.5)], "H4:4. H4"),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Basses, 0, 0.45)], BASS),
        Part(ALL, &[(Snare, 0, 0.14)], DRUM),
    ], ..RONDO },
    Section { harmony: BAND_HARMONY, parts: &[
        Part(ALL, &[(Trumpets, 0, 0.7), (Trombones, -12, 0.5), (Flute, 24, 0.16), (Glockenspiel, 12, 0.1)], BAND),
        Part(ALL, &[(Violins, 0, 0.5)], "I5:1 T5 V5 I6 T6! I6 V5 T5"),
        Part(ALL, &[(Horns, 0, 0.6)], TROT),
        Part(ALL, &[(Tuba, 0, 0.55), (Timpani, 12, 0.25)], BASS),
        Part(ALL, &[(Snare, 0, 0.2)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.2), (BassDrum, 0, 0.35)], "r:4 x"),
    ], ..RONDO },
    // A close of our own.
    Section { force: (0.95, 0.9), harmony: "A:8 | A | D | A | E7 | A | A:4 E7 | A:8", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.65), (Violins, 12, 0.55)],
            "C#5:3 C#5:1 C#5:4! | D5:1 C#5 B4 C#5 D5! C#5 B4 C#5 | D5:8! | C#5:2. C#5. C#5!. C#5. |
             B4:6! E5:2 | C#5. A4. C#5!. E5. | A5:4! E5 | A5:2!. r A4!. r"),
        Part(ALL, &[(Horns, 0, 0.6), (Violas, 0, 0.45)], "H4:4 H4."),
        Part(ALL, &[(Tuba, 0, 0.5), (Timpani, 12, 0.25)], "I2:4. I2!."),
        Part(0..7, &[(Snare, 0, 0.18), (Triangle, 0, 0.05)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.22)], "r:4 x | r:8"),
    ], ..RONDO },
] };

/// The rondo's turn runs down like clockwork.
pub const JEEP_LOST: Piece = Piece { ring_out: Some(1.2), sections: &[
    Section { bars: 3, pace: (0.9, 1.9), force: (0.9, 0.55), harmony: "Dm:8 | Am:4 E7 | Am:8", parts: &[
        Part(ALL, &[(Oboe, 0, 0.6), (Violins, 0, 0.6)], "G5:1! F5 E5 F5 D5:4 | D5:1 C5 B4 C5 B4:2 G#4 | A4:8"),
        Part(ALL, &[(Violas, 0, 0.5), (Horns, 0, 0.4)], "H4:8 | H4:4 H4 | H4:8"),
        Part(ALL, &[(Pizzicato, 0, 0.35), (Cellos, 0, 0.5)], "D3:8 | E3:4 E2 | A2:8"),
    ], ..RONDO },
] };

//! A flag is being carried: Rossini, finale of the overture to "William Tell", with a run and a close of our own.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const CHASE: Section = Section { steps_per_bar: 8, pace: (0.77, 0.77), harmony: "E:8 | E | E | B7 | E | E | B7 | E", ..SECTION };
const FASTER: Section = Section { pace: (0.72, 0.72), ..CHASE };

const GALOP: &str = "B4:2!. B4:1. B4. B4:2!. B4:1. B4. | E5:2!. F#5. G#5. B4:1. B4. |
    B4:2!. B4:1. B4. E5:2!. G#5:1. G#5. | F#5:2!. D#5. B4. B4:1. B4. |
    B4:2!. B4:1. B4. B4:2!. B4:1. B4. | E5:2!. F#5. G#5. E5:1 G#5 | B5:5! A5:1 G#5 F#5 | E5:2!. G#5. E5. B4:1. B4.";
const GALOP_IN_THE_MINOR: &str = "G#5:2!. G#5:1. G#5. G#5:2!. G#5:1. G#5. | G#5:2!. C#6. G#5. C#6. |
    G#5!. C#6. G#5. F#5. | E5!. D#5. C#5. G#5:1. G#5. |
    G#5:2!. G#5:1. G#5. G#5:2!. G#5:1. G#5. | G#5:2!. C#6. G#5. C#6. | G#5!. C#6. B5. A#5. | B5:6! B4:1. B4.";
const HOOVES: &str = "H4:2. H4:1. H4. H4:2. H4:1. H4.";
const BASS: &str = "I2:4. V2.";
const DRUM: &str = "x:2! x:1 x x:2! x:1 x";

pub const FLAG_CARRIED: Piece = Piece { ring_out: None, sections: &[
    Section { harmony: "E:8 | E | E | B | E | E | B | B7", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.9)],
            "B4:4! B4:2. B4:1. B4. | B4:2!. G#4. E4. G#4. | B4!. G#4. B4. E5. | B4:8! |
             E5:4! E5:2. E5:1. E5. | G#5:2!. E5. B4. E5. | F#5!. F#5:1. F#5. F#5:2. F#5:1. F#5. | B4:6! B4:1. B4."),
        Part(ALL, &[(Horns, 0, 0.85)], "H4:8 | H4 | H4 | H4:2!. H4:1. H4. H4:2. H4."),
        Part(ALL, &[(Trombones, 0, 0.45), (Tuba, -12, 0.4)], "I3:8"),
        Part(ALL, &[(Timpani, 0, 0.45)], "E3:8 | r | r | B2~<"),
        Part(ALL, &[(Cymbals, 0, 0.36), (BassDrum, 0, 0.45)], "x:8 | r | r | r"),
    ], ..CHASE },
    Section { force: (0.8, 0.84), parts: &[
        Part(ALL, &[(Violins, 0, 0.95), (Clarinet, -12, 0.5)], GALOP),
        Part(ALL, &[(Violas, 0, 0.7)], HOOVES),
        Part(ALL, &[(Pizzicato, 0, 0.45), (Basses, 0, 0.6)], BASS),
        Part(ALL, &[(Snare, 0, 0.12)], DRUM),
    ], ..CHASE },
    Section { force: (0.84, 0.9), parts: &[
        Part(ALL, &[(Violins, 0, 0.8), (Oboe, 0, 0.45), (Flute, 12, 0.25)], GALOP),
        Part(ALL, &[(Horns, 0, 0.6), (Cellos, -12, 0.45)], "G#4:8 | B4:4 G#4 | E4 G#4 | A4 F#4 | G#4:8 | B4:4 G#4 | F#4 A4 | G#4:6 r:2"),
        Part(ALL, &[(Violas, 0, 0.6)], HOOVES),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Tuba, 0, 0.55)], BASS),
        Part(ALL, &[(Snare, 0, 0.16)], DRUM),
    ], ..CHASE },
    Section { force: (0.88, 0.95), harmony: "C#m:8 | C#m | C#m | C#m:2 G#:2 C#m:4 | C#m:8 | C#m | C#m:4 F#7 | B:8", parts: &[
        Part(ALL, &[(Violins, 0, 0.8), (Oboe, 0, 0.4), (Trombones, -24, 0.5)], GALOP_IN_THE_MINOR),
        Part(ALL, &[(Violas, 0, 0.55), (Horns, 0, 0.45)], HOOVES),
        Part(ALL, &[(Timpani, 12, 0.22), (Tuba, 0, 0.55)], BASS),
        Part(ALL, &[(Snare, 0, 0.2)], DRUM),
    ], ..CHASE },
    Section { force: (0.95, 0.95), parts: &[
        Part(ALL, &[(Trumpets, 0, 0.8), (Violins, 0, 0.6), (Flute, 12, 0.25)], GALOP),
        Part(ALL, &[(Violas, 0, 0.45), (Horns, 0, 0.55)], HOOVES),
        Part(ALL, &[(Tuba, 0, 0.55), (Trombones, 12, 0.45), (Timpani, 12, 0.25)], BASS),
        Part(ALL, &[(Snare, 0, 0.2)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.25), (BassDrum, 0, 0.35)], "x:8 | r"),
    ], ..CHASE },
    // The strings run for it, and come out a semitone higher.
    Section { bars: 16, pace: (0.77, 0.72), force: (0.76, 1.0),
        harmony: "C#m:8 | G#7 | C#m | G#7 | A | E | F#m | B7 | E | B7 | E | E7 | Am | Am | C | C7", parts: &[
        Part(ALL, &[(Violins, 0, 0.9), (Clarinet, 0, 0.3)],
            "C#5:1! D#5 E5 D#5 C#5 E5 G#5 E5 | D#5! E5 F#5 E5 D#5 C5 G#4 C5 | C#5! D#5 E5 F#5 G#5 A5 G#5 E5 | F#5! G#5 F#5 D#5 C5 D#5 G#5 F#5 |
             E5! F#5 E5 C#5 A4 C#5 E5 A5 | G#5! A5 G#5 E5 B4 E5 G#5 B5 | A5! B5 A5 F#5 C#5 F#5 A5 C#6 | B5! A5 G#5 F#5 E5 D#5 C#5 B4 |
             E5! F#5 G#5 F#5 E5 G#5 B5 G#5 | F#5! G#5 A5 G#5 F#5 D#5 B4 D#5 | E5! F#5 G#5 A5 B5 C#6 B5 G#5 | D6! B5 G#5 E5 D5 E5 G#5 B5 |
             C6! B5 A5 G#5 A5 E5 C5 E5 | A5! G#5 A5 B5 C6 B5 C6 D6 | E6! C6 G5 E5 C5 E5 G5 C6 | C5! D5 E5 F5 G5 A5 Bb5 C6"),
        Part(ALL, &[(Violas, 0, 0.65)], "r:2 H4. r H4."),
        Part(ALL, &[(Pizzicato, 0, 0.4), (Cellos, 12, 0.6)], BASS),
        Part(4..12, &[(Horns, 0, 0.55)], "H4:8"),
        Part(8..16, &[(Trumpets, 0, 0.55), (Snare, 0, 0.16)], "I5:2!. I5:1. I5. I5:2. r"),
        Part(12..16, &[(Trombones, 0, 0.6), (Horns, 0, 0.5)], "H4:8<"),
        Part(14..16, &[(Timpani, 0, 0.45)], "C3:8~ | C3~<"),
    ], ..CHASE },
    Section { raised: 1, parts: &[
        Part(ALL, &[(Trumpets, 0, 0.8), (Violins, 0, 0.6), (Flute, 12, 0.25), (Glockenspiel, 12, 0.08)], GALOP),
        Part(ALL, &[(Trombones, 0, 0.6)], "E3:4! G#3 | B3 E4 | G#4 E4 | D#4 B3 | E4:2 D#4 C#4 B3 | G#3:4 E3 | B3 D#4 | E4:6 r:2"),
        Part(ALL, &[(Horns, 0, 0.65)], HOOVES),
        Part(ALL, &[(Tuba, 0, 0.55), (Timpani, 12, 0.26)], BASS),
        Part(ALL, &[(Snare, 0, 0.22), (Triangle, 0, 0.04)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.24), (BassDrum, 0, 0.35)], "x:8"),
    ], ..FASTER },
    // Home is in sight. The last chords slip back to the first key.
    Section { bars: 12, pace: (0.72, 0.77), harmony: "F:8 | Bb | F | C7 | F | Bb | F:4 C7 | F:8 | Am | C7 | B | B7", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.75), (Violins, 12, 0.45), (Trombones, -12, 0.45)],
            "F5:6! F5:1. F5. | F5:2!. D5. Bb4. D5. | C5:4! F5:2. A5. | G5:6! C5:1. C5. | A5:6! A5:1. A5. | Bb5:2!. F5. D5. Bb5. |
             A5:4! G5 | F5:6! F5:1. F5. | E5:2!. E5:1. E5. A5:4 | G5:2!. G5:1. G5. E5:4 | F#5:8! | D#5:4! F#5"),
        Part(ALL, &[(Horns, 0, 0.65), (Violas, 0, 0.4)], HOOVES),
        Part(ALL, &[(Tuba, 0, 0.55), (Timpani, 12, 0.26)], BASS),
        Part(ALL, &[(Snare, 0, 0.22)], DRUM),
        Part(ALL, &[(Cymbals, 0, 0.26), (BassDrum, 0, 0.35)], "x:8 | r"),
    ], ..CHASE },
] };

//! The helicopter: Wagner, "Ride of the Valkyries", with two episodes of our own on its motifs.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{ALL, Part, Piece, SECTION, Section};

const FLIGHT: Section = Section { bars: 4, steps_per_bar: 18, pace: (1.9, 1.9), ..SECTION };

const RIDE: &str = "B3:3! F#3:1 B3:2 D4:6! B3 | D4:3! B3:1 D4:2 F#4:6! D4 |
    F#4:3! D4:1 F#4:2 A4:6! A3 | D4:3! A3:1 D4:2 F#4:10! A3:2";
const RIDE_ON: &str = "D4:3! A3:1 D4:2 F#4:6! D4 | F#4:3! D4:1 F#4:2 A4:6! F#4 |
    A4:3! F#4:1 A4:2 C#5:6! C#4 | F#4:3! C#4:1 F#4:2 A#4:10! F#4:2";
const TRIUMPH: &str = "B3:3! F#3:1 B3:2 D#4:6! B3 | D#4:3! B3:1 D#4:2 F#4:6! D#4 |
    F#4:3! D#4:1 F#4:2 A#4:6! A#3 | D#4:3! A#3:1 D#4:2 F#4:10! F#4:2 | B4:3! F#4:1 B4:2 B4:6! G4 | F#4:18<";
const TRIUMPH_HARMONY: &str = "B:18 | B | D#m | D#m | B:6 Em:12 | F#:18";
const WIND: Part = Part(ALL, &[(Violins, 0, 0.38)], "I6:1! V5 I5 V4 I5 V5 I6! V5 I5 V4 I5 V5 I6! V5 I5 V4 I5 V5");
const TRILL: Part = Part(ALL, &[(Flute, 0, 0.18)], "V6:1 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6");
const HOOVES: Part = Part(ALL, &[(Cellos, 0, 0.6)], "I3:3! V2:1 I3:2 I3:3 V2:1 I3:2 I3:3 V2:1 I3:2");
const CHORDS: Part = Part(ALL, &[(Violas, 0, 0.42)], "H4:18");
const BASS: Part = Part(ALL, &[(Tuba, 0, 0.5)], "I2:6 r I2.");
const DRUMS: Part = Part(0..5, &[(Timpani, 0, 0.36)], "I3:6! r:6 V2:3 V2:1 V2:2");
const ROLL: Part = Part(5..6, &[(Timpani, 0, 0.5), (Snare, 0, 0.2)], "F#2:18~<");
const CRASHES: Part = Part(ALL, &[(Cymbals, 0, 0.36), (BassDrum, 0, 0.4)], "x:18 | r");

pub const HELICOPTER: Piece = Piece { ring_out: None, sections: &[
    Section { bars: 2, force: (0.7, 0.74), harmony: "Bm:18", parts: &[
        Part(ALL, &[(Horns, 0, 0.8), (Bassoon, -12, 0.6)],
            "B3:3! F#3:1 B3:2 r:6 B3:3 F#3:1 B3:2 | D4:3! B3:1 D4:2 F#4:6 r:4 F#3:2"),
        WIND, TRILL, HOOVES, BASS,
    ], ..FLIGHT },
    Section { force: (0.74, 0.8), harmony: "Bm:18 | Bm | D | D", parts: &[
        Part(ALL, &[(Horns, 0, 0.95), (Trombones, 0, 0.65)], RIDE),
        WIND, TRILL, HOOVES, CHORDS, BASS,
    ], ..FLIGHT },
    Section { force: (0.8, 0.88), harmony: "D:18 | D | F#m | F#", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.7), (Horns, 0, 0.7), (Trombones, -12, 0.4)], RIDE_ON),
        WIND, TRILL, HOOVES, CHORDS, BASS, DRUMS,
    ], ..FLIGHT },
    Section { bars: 6, force: (0.88, 0.92), harmony: TRIUMPH_HARMONY, parts: &[
        Part(ALL, &[(Trumpets, 0, 0.65), (Trombones, 0, 0.55), (Horns, 0, 0.7)], TRIUMPH),
        WIND, TRILL, HOOVES, CHORDS, BASS, DRUMS, ROLL,
    ], ..FLIGHT },
    // War cries across the sky, and the plunge after them.
    Section { bars: 6, force: (0.92, 0.84), is_entry: true, harmony: "Gaug:18 | Bm | Aaug | C#m | C | B7", parts: &[
        Part(0..4, &[(Trumpets, 0, 0.75), (Oboe, 0, 0.3)], "G5:3! D#5:1 B4:2 G5:6! r | r:18 | A5:3! F5:1 C#5:2 A5:6! r | r:18"),
        Part(0..4, &[(Horns, 0, 1.0), (Clarinet, 12, 0.3)],
            "r:12 B3:3 D#4:1 G4:2 | F#4:3! D4:1 B3:2 B4:12! | r:12 C#4:3 F4:1 A4:2 | G#4:3! E4:1 C#4:2 C#5:12!"),
        Part(0..4, &[(Violins, 0, 0.45)], "H5:2!. H5. H5. H5!. H5. H5. H5!. H5. H5."),
        Part(4..6, &[(Violins, 0, 0.7), (Flute, 0, 0.35), (Violas, -12, 0.5)],
            "G6:1! F#6 F6 E6 D#6 D6 E6! D#6 D6 C#6 C6 B5 C6! B5 A#5 A5 G#5 G5 |
             B5! A#5 A5 G#5 G5 F#5 A5! G#5 G5 F#5 F5 E5 F#5! F5 E5 D#5 C5 B4"),
        Part(4..6, &[(Trombones, 0, 0.6)], "H3:18<"),
        HOOVES, BASS, DRUMS, CRASHES,
    ], ..FLIGHT },
    // Above the clouds the woodwind pass the motif round, a third higher each time.
    Section { bars: 8, force: (0.62, 0.9), harmony: "Em:18 | G | Gm | Bb | Dm | F | G7 | F#", parts: &[
        Part(0..2, &[(Clarinet, 0, 0.9)], "E4:3! B3:1 E4:2 G4:6 E4 | G4:3! D4:1 G4:2 B4:12"),
        Part(2..4, &[(Oboe, 0, 0.85)], "G4:3! D4:1 G4:2 Bb4:6 G4 | Bb4:3! F4:1 Bb4:2 D5:12"),
        Part(4..8, &[(Flute, 0, 0.5), (Violins, 0, 0.6)],
            "D5:3! A4:1 D5:2 F5:6 D5 | F5:3! C5:1 F5:2 A5:12 | G5:3! D5:1 G5:2 B5:3! G5:1 B5:2 D6:6 | C#6:18<"),
        Part(ALL, &[(Horns, 0, 0.6)], "r:18 | r:12 I4:3 V3:1 I4:2"),
        Part(ALL, &[(Harp, 0, 0.24)], "I3:2 V3 I4 T4 V4 I5 V4 T4 I4"),
        Part(ALL, &[(Basses, 0, 0.45)], "I2:18"),
        Part(6..8, &[(Trombones, 0, 0.6)], "H3:18<"),
        Part(7..8, &[(Timpani, 0, 0.5), (Snare, 0, 0.2)], "F#2:18~<"),
        CHORDS,
    ], ..FLIGHT },
    // The ride again, with the horns in pursuit.
    Section { force: (0.95, 0.98), harmony: "Bm:18 | Bm | D | D:12 F#:6", parts: &[
        Part(ALL, &[(Trumpets, 0, 0.6), (Trombones, -12, 0.75)],
            "B3:3! F#3:1 B3:2 D4:6! B3 | D4:3! B3:1 D4:2 F#4:6! D4 | F#4:3! D4:1 F#4:2 A4:6! A3 | D4:3! A3:1 D4:2 F#4:12!"),
        Part(ALL, &[(Horns, 0, 0.85)], "r:6 B4:3! F#4:1 B4:2 F#4:6 | r:6 B4:3! F#4:1 B4:2 B4:6 | r:6 D5:3! A4:1 D5:2 F#4:6 | A4:12 A#4:6"),
        Part(ALL, &[(Snare, 0, 0.18)], "x:3! x:1 x:2 x:3 x:1 x:2 x:6~"),
        WIND, TRILL, CHORDS, BASS, DRUMS, CRASHES,
    ], ..FLIGHT },
    Section { bars: 6, harmony: TRIUMPH_HARMONY, parts: &[
        Part(ALL, &[(Trumpets, 12, 0.65), (Trombones, 0, 0.7), (Horns, 0, 0.6), (Glockenspiel, 24, 0.06)], TRIUMPH),
        Part(0..5, &[(Snare, 0, 0.18)], "x:3! x:1 x:2 x:3 x:1 x:2 x:6~"),
        WIND, TRILL, HOOVES, CHORDS, BASS, DRUMS, ROLL, CRASHES,
    ], ..FLIGHT },
] };

/// The motif upside down, falling out of the sky.
pub const HELICOPTER_LOST: Piece = Piece { ring_out: Some(1.3), sections: &[
    Section { bars: 3, pace: (1.2, 1.7), force: (1.0, 0.55), harmony: "G:18 | Em:12 F#:6 | Bm:18", parts: &[
        Part(0..1, &[(Violins, 0, 0.55), (Flute, 0, 0.25)], "G6:1! F#6 F6 E6 D#6 D6 C#6 C6 B5 A#5 A5 G#5 G5 F#5 F5 E5 D#5 D5"),
        Part(ALL, &[(Horns, 0, 0.9), (Trombones, -12, 0.5)], "B4:3! D5:1 B4:2 G4:12 | G4:3! B4:1 G4:2 E4:6 C#4 | B3:18"),
        Part(ALL, &[(Violas, 0, 0.5)], "H4:18 | H4:12 H4:6 | H4:18"),
        Part(ALL, &[(Basses, 0, 0.55), (Timpani, 12, 0.25)], "I2:18 | I2:12 I2:6 | I2:18"),
        Part(0..1, &[(Cymbals, 0, 0.35)], "x:18"),
    ], ..FLIGHT },
] };

//! A theme for each vehicle.

use crate::music::orchestra::Instrument::*;
use crate::music::score::{Part, Piece};

const MARS_OSTINATO: &str = "G2:2!. G2. G2. G2:6!. G2. G2:3. G2. G2:6.";
const MARS_DRUM: &str = "x:2! x x x:6! x x:3 x x:6";

/// The tank: Holst, "Mars".
pub const MARS: Piece = Piece {
    bars: 18,
    steps_per_bar: 30,
    pace: (1.95, 1.95),
    ring_out: None,
    dynamics: &[(0.0, 0.62), (4.0, 0.66), (8.0, 0.78), (12.0, 0.92), (17.0, 1.0)],
    harmony: "G",
    parts: &[
        Part(0..18, &[(Cellos, 0, 0.9), (Pizzicato, 12, 0.35), (Timpani, 0, 0.3)], MARS_OSTINATO),
        Part(4..16, &[(Violins, 12, 0.45)], MARS_OSTINATO),
        Part(6..18, &[(Snare, 0, 0.3)], MARS_DRUM),
        Part(1..4, &[(Horns, 0, 1.2), (Bassoon, -12, 0.7)], "G3:18< D4:12 | Db4:30 | r:12 Db4:12 C4:6"),
        Part(4..8, &[(Horns, 0, 1.05), (Trombones, -12, 0.7), (Clarinet, 12, 0.25)],
            "G3:18< D4:12 | Db4:30 | Ab3:18< Eb4:12 | D4:18 Db4:6 C4"),
        Part(8..12, &[(Trombones, -12, 0.55), (Horns, -5, 0.5), (Horns, 4, 0.5), (Violins, 12, 0.4)],
            "Db4:12 D4:9 Db4:3 C4:6 | Db4:9 D4:3 Eb4:9 D4:3 Db4:6 |
             E4:12 F4:9 E4:3 Eb4:6 | E4:9 F4:3 F#4:9 G4:3 Ab4:6<"),
        Part(12..16, &[(Trumpets, 0, 0.75), (Trombones, -12, 0.55), (Violins, 12, 0.3)],
            "G4:18 D5:12 | Db5:18 Ab4:2. Ab4. Ab4. Db5:6 | C5:12 G4:6 Eb5:12 | D5:9 Db5:3 D5:18<"),
        Part(12..16, &[(Horns, 0, 0.75)], "G3+D4:30 | Ab3+Db4+F4 | G3+C4+Eb4 | G3+B3+D4<"),
        Part(12..16, &[(Tuba, 0, 0.5)], "G1:30 | Db2 | C2 | G1"),
        Part(16..18, &[(Trumpets, 24, 0.5), (Trombones, 13, 0.5), (Horns, 18, 0.6), (Tuba, -12, 0.6)],
            MARS_OSTINATO),
        Part(11..12, &[(Cymbals, 0, 0.12)], "r:12 x:18~<"),
        Part(12..18, &[(Cymbals, 0, 0.45), (BassDrum, 0, 0.55)], "x:30 | r"),
    ],
};

const BEE_FALLS: &str = "E6:1! D#6 D6 C#6 D6 C#6 C6 B5 | C6! B5 Bb5 A5 G#5 G5 F#5 F5 |
    E5! D#5 D5 C#5 D5 C#5 C5 B4 | C5! B4 Bb4 A4 G#4 G4 F#4 F4";
const BEE_CIRCLES: &str = "E5:1! D#5 D5 C#5 C5 F5 E5 D#5 | E5! D#5 D5 C#5 C5 C#5 D5 D#5 |
    E5! D#5 D5 C#5 C5 F5 E5 D#5 | E5! D#5 D5 C#5 C5 C#5 D5 D#5 |
    E5! D#5 D5 C#5 D5 C#5 C5 B4 | C5! C#5 D5 D#5 E5 F5 E5 D#5 |
    E5! D#5 D5 C#5 D5 C#5 C5 B4 | C5! C#5 D5 D#5 E5 F#5 G5 G#5";
const BEE_HOVERS: &str = "A4:1! Bb4 A4 G#4 A4 Bb4 A4 G#4 | A4! Bb4 A4 G#4 A4 Bb4 A4 G#4 |
    A4! Bb4 B4 C5 C#5 C5 B4 Bb4 | A4! Bb4 B4 C5 C#5 D5 D#5 E5";
const BEE_CLIMBS: &str = "E4:1! F4 E4 D#4 E4 F4 E4 D#4 | E4! F4 F#4 G4 G#4 G4 F#4 F4 |
    E4! F4 F#4 G4 G#4 A4 Bb4 B4 | C5! C#5 D5 D#5 E5 F5 F#5 G5 | G#5! A5 Bb5 B5 C6 C#6 D6 D#6 | E6! F6 E6 D#6 E6 F6 E6 D#6";

/// The jeep: Rimsky-Korsakov, "Flight of the Bumblebee".
pub const BUMBLEBEE: Piece = Piece {
    bars: 32,
    steps_per_bar: 8,
    pace: (0.76, 0.76),
    ring_out: None,
    dynamics: &[(0.0, 0.95), (4.0, 0.7), (14.0, 0.85), (22.0, 0.75), (32.0, 1.0)],
    harmony: "E:8 | Am | E | Am | E | E7 |
        Am:4 Dm | Am E7 | Am Dm | Am E7 | Am E7 | Am E7 | Am E7 | Am A7 |
        Dm Gm | Dm A7 | Dm Gm | Dm A7 | Dm A7 | Dm A7 | Dm A7 | Dm:8 |
        Dm | Gm | A7 | A7 | E | E7 | E7 | Am | E7 | E7",
    parts: &[
        Part(0..4, &[(Flute, 0, 0.7), (Violins, 0, 0.5)], BEE_FALLS),
        Part(4..6, &[(Clarinet, 0, 0.6), (Violins, 0, 0.6)], "E4:1! D#4 D4 C#4 D4 C#4 C4 B3 | E4! F4 F#4 G#4 A4 B4 C5 D5"),
        Part(6..14, &[(Flute, 0, 0.7), (Violins, -12, 0.65)], BEE_CIRCLES),
        Part(14..22, &[(Flute, 5, 0.55), (Violins, 5, 0.45), (Clarinet, -7, 0.5)], BEE_CIRCLES),
        Part(22..26, &[(Violins, 0, 0.7), (Cellos, -12, 0.55)], BEE_HOVERS),
        Part(26..32, &[(Flute, 0, 0.65), (Violins, 0, 0.6), (Clarinet, -12, 0.35)], BEE_CLIMBS),
        Part(0..4, &[(Horns, 0, 0.8), (Trumpets, 12, 0.4), (Pizzicato, -12, 0.6)], "H4:2! r:6 | r:8"),
        Part(0..4, &[(Timpani, 0, 0.6)], "E2:8 | r"),
        Part(4..32, &[(Pizzicato, 0, 0.55), (Bassoon, 0, 0.4)], "I2:4. I3."),
        Part(6..32, &[(Pizzicato, 0, 0.42)], "r:2 H4 r H4"),
        Part(14..22, &[(Horns, 0, 0.4)], "H4:4 H4."),
        Part(22..26, &[(Oboe, 0, 0.45), (Glockenspiel, 12, 0.14)], "D5:2. F5. A5. F5. | D5. G5. Bb5. G5. | A5:4 E5 | C#5 E5"),
        Part(26..32, &[(Horns, 0, 0.55)], "H4:8<"),
        Part(14..30, &[(Snare, 0, 0.11)], "x:2! x:1 x x:2 x"),
        Part(30..32, &[(Snare, 0, 0.25)], "x:8~<"),
    ],
};

const TROLLS: &str = "B3:1!. C#4. D4. E4. F#4!. D4. F#4:2 | F4:1!. C#4. F4:2 E4:1!. C4. E4:2 |
    B3:1!. C#4. D4. E4. F#4!. D4. F#4. B4. | A4!. F#4. D4. F#4. A4:4!";
const TROLLS_ANSWER: &str = "F#4:1!. G#4. A#4. B4. C#5!. A#4. C#5:2 | D5:1!. A#4. D5:2 C#5:1!. A#4. C#5:2 |
    F#4:1!. G#4. A#4. B4. C#5!. A#4. C#5:2 | D5:1!. A#4. D5:2 C#5:4!";

/// The MSV: Grieg, "In the Hall of the Mountain King".
pub const MOUNTAIN_KING: Piece = Piece {
    bars: 22,
    steps_per_bar: 8,
    pace: (1.95, 1.2),
    ring_out: None,
    dynamics: &[(0.0, 0.68), (8.0, 0.72), (16.0, 0.92), (21.0, 1.0)],
    harmony: "Bm:8 | C#:4 C | Bm:8 | D | Bm:8 | C#:4 C | Bm:8 | D | F# | F#aug:4 F# | F#:8 | F#aug:4 F# |
        Bm:8 | C#:4 C | Bm:8 | D | Bm:8 | C#:4 C | Bm:8 | D | Bm | F#:4 Bm",
    parts: &[
        Part(0..4, &[(Bassoon, -12, 0.9), (Pizzicato, -12, 0.7)], TROLLS),
        Part(4..8, &[(Clarinet, 0, 0.6), (Pizzicato, 0, 0.55), (Bassoon, -12, 0.5)], TROLLS),
        Part(8..12, &[(Oboe, 0, 0.6), (Pizzicato, 0, 0.45), (Violins, -12, 0.5)], TROLLS_ANSWER),
        Part(12..16, &[(Violins, 12, 0.7), (Horns, 0, 0.7), (Flute, 24, 0.2)], TROLLS),
        Part(16..20, &[(Trumpets, 12, 0.6), (Trombones, 0, 0.6), (Violins, 24, 0.35)], TROLLS),
        Part(0..20, &[(Pizzicato, 0, 0.5), (Cellos, 0, 0.55)], "I2:2. V2. I2. V2."),
        Part(0..4, &[(Horns, 0, 0.3)], "F#4:8 | r"),
        Part(4..12, &[(Pizzicato, 0, 0.3), (Horns, 0, 0.3)], "r:1 H4. r H4. r H4. r H4."),
        Part(12..20, &[(Cellos, 0, 0.5), (Horns, 0, 0.4)], "r:1 H4. r H4. r H4. r H4."),
        Part(12..20, &[(Tuba, 0, 0.6), (Timpani, 0, 0.3)], "I2:2. V2. I2. V2."),
        Part(8..20, &[(Snare, 0, 0.18)], "r:1 x r x r x x x"),
        Part(16..20, &[(Cymbals, 0, 0.2), (BassDrum, 0, 0.35)], "x:4 x"),
        Part(20..22, &[(Trumpets, 12, 0.7), (Trombones, 0, 0.7), (Violins, 12, 0.5)], "H4:2!. H4!. r:4 | H4:4< H4:2!. r"),
        Part(20..22, &[(Timpani, 0, 0.55), (Tuba, -12, 0.5)], "B2:2. B2. r:4 | F#2:4~< B2:2!. r"),
        Part(20..22, &[(Cymbals, 0, 0.35), (BassDrum, 0, 0.4)], "x:2 x r:4 | r x"),
    ],
};

const RIDE: &str = "B3:3! F#3:1 B3:2 D4:6! B3 | D4:3! B3:1 D4:2 F#4:6! D4 |
    F#4:3! D4:1 F#4:2 A4:6! A3 | D4:3! A3:1 D4:2 F#4:10! A3:2";
const RIDE_ON: &str = "D4:3! A3:1 D4:2 F#4:6! D4 | F#4:3! D4:1 F#4:2 A4:6! F#4 |
    A4:3! F#4:1 A4:2 C#5:6! C#4 | F#4:3! C#4:1 F#4:2 A#4:10! F#4:2";
const RIDE_IN_TRIUMPH: &str = "B3:3! F#3:1 B3:2 D#4:6! B3 | D#4:3! B3:1 D#4:2 F#4:6! D#4 |
    F#4:3! D#4:1 F#4:2 A#4:6! A#3 | D#4:3! A#3:1 D#4:2 F#4:10! F#4:2 | B4:3! F#4:1 B4:2 B4:6! G4 | F#4:18<";

/// The helicopter: Wagner, "Ride of the Valkyries".
pub const VALKYRIES: Piece = Piece {
    bars: 16,
    steps_per_bar: 18,
    pace: (1.9, 1.9),
    ring_out: None,
    dynamics: &[(0.0, 0.72), (6.0, 0.82), (10.0, 0.95), (16.0, 1.0)],
    harmony: "Bm:18 | Bm | Bm | Bm | D | D | D | D | F#m | F# | B | B | D#m | D#m | B:6 Em:12 | F#:18",
    parts: &[
        Part(0..2, &[(Horns, 0, 0.8), (Bassoon, -12, 0.6)],
            "B3:3! F#3:1 B3:2 r:6 B3:3 F#3:1 B3:2 | D4:3! B3:1 D4:2 F#4:6 r:4 F#3:2"),
        Part(2..6, &[(Horns, 0, 0.95), (Trombones, 0, 0.7)], RIDE),
        Part(6..10, &[(Trumpets, 0, 0.7), (Horns, 0, 0.6), (Trombones, -12, 0.5)], RIDE_ON),
        Part(10..16, &[(Trumpets, 12, 0.65), (Trombones, 0, 0.75), (Horns, 0, 0.5)], RIDE_IN_TRIUMPH),
        Part(0..16, &[(Violins, 0, 0.38)], "I6:1! V5 I5 V4 I5 V5 I6! V5 I5 V4 I5 V5 I6! V5 I5 V4 I5 V5"),
        Part(0..16, &[(Flute, 0, 0.2)], "V6:1 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6 V6 I6"),
        Part(0..16, &[(Cellos, 0, 0.6)], "I3:3! V2:1 I3:2 I3:3 V2:1 I3:2 I3:3 V2:1 I3:2"),
        Part(2..16, &[(Violins, 0, 0.42)], "H4:18"),
        Part(0..16, &[(Tuba, 0, 0.5)], "I2:6 r I2."),
        Part(6..15, &[(Timpani, 0, 0.4)], "I3:6! r:6 V2:3 V2:1 V2:2"),
        Part(15..16, &[(Timpani, 0, 0.5), (Snare, 0, 0.2)], "F#2:18~<"),
        Part(10..15, &[(Cymbals, 0, 0.4), (BassDrum, 0, 0.4)], "x:18 | r"),
    ],
};

//! How music is written down.
//!
//! A piece is a list of sections, and a section is a list of parts, each with a line of music.
//!
//! A line of music is a list of words, with `|` between bars. A word is `what[:steps][marks]`, and without `:steps` it
//! is as long as the word before.
//!
//! | what | meaning |
//! |---|---|
//! | `C4`, `F#3`, `Bb2`, `C4+E4` | notes; `C4` is middle C |
//! | `I3`, `T3`, `V3`, `H3` | the root, third, fifth or all of the present harmony, as near as can be to that octave's C |
//! | `x` | a stroke on something that has no pitch |
//! | `r` | a rest |
//!
//! The marks are `!` accent, `.` short, `<` swell and `~` roll. In the line of harmonies the words are chords: `E`,
//! `Am`, `B7`, `C#dim`.

use std::ops::Range;

use super::orchestra::Instrument;

pub struct Piece {
    /// How long the last notes are left to ring, in seconds; `None` if the piece goes round again.
    pub ring_out: Option<f32>,
    pub sections: &'static [Section],
}

pub struct Section {
    pub bars: u32,
    pub steps_per_bar: u32,
    /// Seconds a bar, at the start and at the end.
    pub pace: (f32, f32),
    /// Loudness up to 1, at the start and at the end.
    pub force: (f32, f32),
    /// It sounds this many semitones above what is written.
    pub raised: i32,
    /// A track may start here, in the middle of the piece.
    pub is_entry: bool,
    /// Repeats to the end of the section.
    pub harmony: &'static str,
    pub parts: &'static [Part],
}

/// What most sections have in common.
pub const SECTION: Section = Section {
    bars: 8,
    steps_per_bar: 16,
    pace: (2.0, 2.0),
    force: (1.0, 1.0),
    raised: 0,
    is_entry: false,
    harmony: "",
    parts: &[],
};

/// Every bar of a section.
pub const ALL: Range<u32> = 0..u32::MAX;

/// A line, repeated to fill its bars, and those who play it: (instrument, semitones up, level).
pub struct Part(pub Range<u32>, pub &'static [(Instrument, i32, f32)], pub &'static str);

pub struct Note {
    /// In seconds.
    pub start: f32,
    pub length: f32,
    /// In semitones; middle C is 60.
    pub key: i32,
    pub instrument: Instrument,
    pub level: f32,
    /// How hard it is played, which sets its tone as well as its volume.
    pub force: f32,
    pub swells: bool,
    pub rolled: bool,
}

struct Word {
    step: u32,
    steps: u32,
    what: &'static str,
    marks: &'static str,
}

const MIDDLE_C: i32 = 60;

impl Piece {
    /// In seconds, without the ring-out.
    pub fn length(&self) -> f32 {
        self.sections.iter().map(Section::length).sum()
    }

    /// The seconds at which a track may start, other than 0.
    pub fn entries(&self) -> impl Iterator<Item = f32> {
        self.timed_sections().filter(|(_, section)| section.is_entry).map(|(start, _)| start)
    }

    pub fn notes(&self) -> Vec<Note> {
        self.timed_sections().flat_map(|(start, section)| section.notes(start)).collect()
    }

    fn timed_sections(&self) -> impl Iterator<Item = (f32, &Section)> {
        self.sections.iter().scan(0.0, |time, section| {
            let start = *time;
            *time += section.length();
            Some((start, section))
        })
    }
}

impl Section {
    fn length(&self) -> f32 {
        self.time_of(self.bars * self.steps_per_bar)
    }

    fn time_of(&self, step: u32) -> f32 {
        let bar = step as f32 / self.steps_per_bar as f32;
        bar * (self.pace.0 + (self.pace.1 - self.pace.0) * bar / (2 * self.bars) as f32)
    }

    fn notes(&self, section_start: f32) -> Vec<Note> {
        let harmony = self.words(self.harmony, &ALL);
        let mut notes = Vec::new();
        for Part(bars, players, line) in self.parts {
            for word in self.words(line, bars) {
                let chord = harmony.iter().rfind(|chord| chord.step <= word.step).map_or("", |chord| chord.what);
                let keys = keys(word.what, chord);
                let start = self.time_of(word.step);
                let held = if word.marks.contains('.') { 0.5 } else { 0.96 };
                let accent = if word.marks.contains('!') { 1.25 } else { 1.0 };
                let progress = word.step as f32 / (self.bars * self.steps_per_bar) as f32;
                for &(instrument, transposition, level) in *players {
                    notes.extend(keys.iter().map(|key| Note {
                        start: section_start + start,
                        length: (self.time_of(word.step + word.steps) - start) * held,
                        key: key + transposition + self.raised,
                        instrument,
                        level: level / (keys.len() as f32).sqrt(),
                        force: (self.force.0 + (self.force.1 - self.force.0) * progress) * accent,
                        swells: word.marks.contains('<'),
                        rolled: word.marks.contains('~'),
                    }));
                }
            }
        }
        notes
    }

    fn words(&self, line: &'static str, bars: &Range<u32>) -> Vec<Word> {
        let (mut words, mut steps) = (Vec::new(), self.steps_per_bar);
        for (bar, text) in (bars.start..bars.end.min(self.bars)).zip(line.split('|').cycle()) {
            let mut step = bar * self.steps_per_bar;
            for word in text.split_whitespace() {
                let (body, marks) = word.split_at(word.trim_end_matches(['!', '.', '<', '~']).len());
                let (what, length) = body.split_once(':').map_or((body, None), |(what, length)| (what, Some(length)));
                steps = length.map_or(steps, |length| length.parse().unwrap_or_else(|_| panic!("bad length: {word}")));
                words.push(Word { step, steps, what, marks });
                step += steps;
            }
            assert_eq!(step, (bar + 1) * self.steps_per_bar, "this bar has the wrong length: {text}");
        }
        words
    }
}

fn keys(what: &str, chord: &str) -> Vec<i32> {
    let c_of = |octave: &str| 12 * (1 + octave.parse::<i32>().unwrap_or_else(|_| panic!("bad octave: {what}")));
    let from_harmony = |octave: &str, tones: Range<usize>| {
        let (root, quality) = pitch_class(chord);
        let intervals: &[i32] = match quality {
            "" => &[0, 7, 4],
            "m" => &[0, 7, 3],
            "7" => &[0, 7, 4, 10],
            "dim" => &[0, 6, 3, 9],
            "aug" => &[0, 8, 4],
            _ => panic!("bad chord: {chord}"),
        };
        let near = |interval: &i32| c_of(octave) + (root + interval + 5).rem_euclid(12) - 5;
        intervals.iter().take(tones.end).skip(tones.start).map(near).collect()
    };
    match what.split_at(1) {
        ("r", "") => vec![],
        ("x", "") => vec![MIDDLE_C],
        ("I", octave) => from_harmony(octave, 0..1),
        ("V", octave) => from_harmony(octave, 1..2),
        ("T", octave) => from_harmony(octave, 2..3),
        ("H", octave) => from_harmony(octave, 0..4),
        _ => what.split('+').map(pitch_class).map(|(class, octave)| class + c_of(octave)).collect(),
    }
}

/// The semitones above C that `name` starts by naming, and the rest of it.
fn pitch_class(name: &str) -> (i32, &str) {
    let (letter, rest) = name.split_at(1);
    let natural = "C D EF G A B".find(letter).unwrap_or_else(|| panic!("bad note: {name}")) as i32;
    let altered = |sign: char, shift: i32| rest.strip_prefix(sign).map(|rest| (natural + shift, rest));
    altered('#', 1).or(altered('b', -1)).unwrap_or((natural, rest))
}

//! What RetroArch really asks of the core, as `witness.c` records it.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use openrf_app::{Buttons, Pad};

use super::driver::{RetroArch, Running};
use crate::harness::*;

/// Builds one of the C files in this folder as a shared library.
pub fn compile(source: &str, library: &Path) {
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-o"]).arg(library).arg(repository("tests/product/retroarch").join(source));
    // RetroArch depends on zlib, so the library is there even where its header is not.
    assert!(cc.args(["-ldl", "-l:libz.so.1"]).status().expect("cc runs").success());
}

/// A RetroArch that will play the built-in game's cue sheet through the witness.
pub fn witnessed(options: &[(&str, &str)]) -> RetroArch {
    let retroarch = witnessed_without_content(options);
    let sheet = write_cue(retroarch.home(), "openrf");
    retroarch.argument(sheet)
}

pub fn witnessed_without_content(options: &[(&str, &str)]) -> RetroArch {
    let retroarch = options.iter().fold(RetroArch::new(), |retroarch, (key, value)| retroarch.option(key, value));
    let installed = retroarch.cores().join("openrf_libretro.so");
    fs::rename(&installed, retroarch.home().join("core.so")).unwrap();
    compile("witness.c", &installed);
    fs::write(retroarch.home().join("journal"), "").unwrap();
    retroarch
}

/// The CRC-32 in a state's header.
pub type StateId = u32;

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub from: StateId,
    pub to: StateId,
    pub pads: [Buttons; 2],
    pub output: Output,
    /// By port: whether the core found the stick tilted sideways.
    pub tilted: [bool; 2],
    /// By port: the strong motor.
    pub motors: [u32; 2],
}

#[derive(Default)]
pub struct Journal {
    pub runs: Vec<Run>,
    /// Loads of a state that this RetroArch had been in, and of one that it had not.
    pub own_loads: usize,
    pub foreign_loads: usize,
}

impl Journal {
    pub fn of(running: &Running) -> Self {
        let (mut journal, mut known) = (Self::default(), HashSet::new());
        let text = fs::read_to_string(running.home().join("journal")).unwrap();
        for line in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
            match line.split(' ').skip(1).map(|number| number.parse().unwrap()).collect::<Vec<u32>>()[..] {
                [state] if known.insert(state) => journal.foreign_loads += 1,
                [_] => journal.own_loads += 1,
                [from, to, first, second, video, audio, stick_1, stick_2, motor_1, motor_2] => {
                    known.extend([from, to]);
                    let [video, audio] = [video, audio].map(|crc| (crc != 0).then_some(crc));
                    let pads = [first, second].map(|pad| Buttons(pad as u16));
                    let (tilted, motors) = ([stick_1 != 0, stick_2 != 0], [motor_1, motor_2]);
                    journal.runs.push(Run { from, to, pads, output: Output { video, audio }, tilted, motors });
                }
                _ => panic!("{line}"),
            }
        }
        journal
    }

    /// The frames that led to a state, without the guesses and detours on the way.
    pub fn history_of(&self, state: StateId) -> Vec<Run> {
        let making: HashMap<_, _> = self.runs.iter().map(|run| (run.to, *run)).collect();
        let latest_first = std::iter::successors(making.get(&state), |run| making.get(&run.from));
        let mut history: Vec<_> = latest_first.copied().collect();
        history.reverse();
        history
    }

    pub fn history(&self) -> Vec<Run> {
        self.runs.last().map(|run| self.history_of(run.to)).unwrap_or_default()
    }

    /// How often a frame was run again with other input than before.
    pub fn corrections(&self) -> usize {
        let mut guesses = HashMap::new();
        self.runs.iter().filter(|run| guesses.insert(run.from, run.pads).is_some_and(|guess| guess != run.pads)).count()
    }

    /// For how many of the frames that were heard a pad went on shaking, from its first time at full strength.
    pub fn length_of_strongest_rumble(&self, port: usize) -> usize {
        let heard = self.runs.iter().filter(|run| run.output.audio.is_some()).map(|run| run.motors[port]);
        heard.skip_while(|&motor| motor != 0xffff).take_while(|&motor| motor != 0).count()
    }

    /// Plays the history straight through in `core`, which loads no state. Every time RetroArch ran one of those
    /// frames it must have had the same picture and sound. Gives how many frames had each to compare.
    pub fn assert_equals_straight_play(&self, core: Core) -> (usize, usize) {
        self.assert_equals_play_of(&self.history(), 0, core)
    }

    /// The same for any peer's history, from its frame `first` on.
    pub fn assert_equals_play_of(&self, history: &[Run], first: usize, mut core: Core) -> (usize, usize) {
        let (mut pictures, mut sounds) = (0, 0);
        for (frame, run) in history.iter().enumerate() {
            let takes =
                self.runs.iter().filter(|other| frame >= first && (other.from, other.pads) == (run.from, run.pads));
            let straight = core.step(run.pads.map(Pad::from));
            let state = StateId::from_le_bytes(*core.state()[12..].first_chunk().unwrap());
            for Run { to, output, .. } in takes.clone() {
                let whole = Output { video: output.video.or(straight.video), audio: output.audio.or(straight.audio) };
                assert_eq!((*to, whole), (state, straight), "frame {frame}");
            }
            pictures += usize::from(takes.clone().any(|take| take.output.video.is_some()));
            sounds += usize::from(takes.clone().any(|take| take.output.audio.is_some()));
        }
        (pictures, sounds)
    }
}

/// Holds a key until the game has had it on `port` for `frames` frames, and then until the game has seen it go.
pub fn press(running: &mut Running, port: usize, key: &str, frames: usize) {
    for (down, frames) in [(true, frames), (false, 1)] {
        running.set_key(key, down);
        running.until(key, |running| {
            let history = Journal::of(running).history();
            (history.iter().rev().take_while(|run| run.pads[port].is_empty() != down).count() >= frames).then_some(())
        });
    }
}

/// Waits until the game is so many frames old.
pub fn wait_for_frame(running: &mut Running, frame: usize) {
    running.until("the game to go on", |running| (Journal::of(running).history().len() >= frame).then_some(()));
}

pub fn wait_for_frames(running: &mut Running, more: usize) {
    wait_for_frame(running, Journal::of(running).history().len() + more);
}

/// Blows up the vehicle on `port`, and waits until any rumble is over.
pub fn self_destruct(running: &mut Running, port: usize) {
    press(running, port, "z+x+a", 30);
    wait_for_frames(running, 120);
}

/// From the start of a level, launches the first pad's tank and waits until it is out.
pub fn launch(running: &mut Running) {
    wait_for_frames(running, 60);
    press(running, 0, "z", 2);
    wait_for_frames(running, 260);
}

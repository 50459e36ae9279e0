//! From any state, the same input gives the same pictures, samples and states, whatever else differs.

use std::collections::HashSet;
use std::iter::repeat_n;

use openrf_app::{FrameRate, Pad, Resolution};
use openrf_data::math::Random;
use openrf_fuzz::{RandomPads, tour};

use crate::harness::*;

/// Enough for a frame with two steps at 60 Hz.
const FRAMES: usize = 25;

/// A frame's output, and the CRC-32 of all the bytes of the state after it.
type Trace = Vec<(Output, u32)>;
/// Whether a frame has video, and whether it has audio.
type Enabled = [bool; 2];

fn trace(core: &mut Core, input: &[[Pad; 2]], enabled: &[Enabled]) -> Trace {
    let frame = |(&pads, &[video, audio]): (_, &Enabled)| {
        core.enable(video, audio);
        (core.step(pads), crc32fast::hash(&core.state()))
    };
    input.iter().zip(enabled).map(frame).collect()
}

/// What is left of a trace with some of its output switched off.
fn masked(trace: &Trace, enabled: &[Enabled]) -> Trace {
    let mask = |(&(all, state), &[video, audio]): (&(Output, u32), &Enabled)| {
        (Output { video: all.video.filter(|_| video), audio: all.audio.filter(|_| audio) }, state)
    };
    trace.iter().zip(enabled).map(mask).collect()
}

fn set_resolution(core: &mut Core, resolution: Resolution) {
    core.set_option("openrf_resolution", &format!("{}x{}", resolution.width(), resolution.height()));
}

fn every_screen_replays_exactly(rate: FrameRate, other_rate: &str) {
    let (all, unseen) = ([[true; 2]; FRAMES], [[false, true]; FRAMES]);
    let seed = std::env::var("OPENRF_SEED").map_or(1996, |seed| seed.parse().unwrap());
    let random = &mut Random(seed + rate as u32);
    // These two go through the whole tour, so their caches are full of other screens.
    let [mut original, mut resized] = [(); 2].map(|()| Core::playing(&[("openrf_resolution", "320x240")]));
    let (moments, mut pictures) = (tour(&builtin(), rate), HashSet::new());

    for moment in &moments {
        let name = moment.name;
        assert!(original.restore(&moment.state) && original.state() == moment.state, "{name}");
        // The state under test is taken from a core in mid-run, which may remember more than it saves.
        original.enable(true, true);
        pictures.insert(original.wait(2 + random.range(6) as usize)[0].video);
        let (state, save_ram) = (original.state(), original.save_ram().to_vec());
        let quiet = repeat_n(Default::default(), 4 + random.range(12) as usize);
        let input: Vec<_> = quiet.chain(RandomPads::fidget(random.draw())).take(FRAMES).collect();
        let expected = trace(&mut original, &input, &all);
        assert!(expected.iter().all(|(output, _)| output.video.is_some() && output.audio.is_some()), "{name}");

        let replay = |core: &mut Core, records: &[u8], enabled: &[Enabled]| {
            assert!(core.restore(&state), "{name}");
            core.save_ram().copy_from_slice(records);
            trace(core, &input, enabled)
        };
        let some = [(); FRAMES].map(|()| [random.range(3) == 0, random.range(2) == 0]);
        assert_eq!(replay(&mut original, &save_ram, &some), masked(&expected, &some), "{name}, rewound");

        let options = [("openrf_resolution", "320x240"), ("openrf_boot", "2p"), ("openrf_frame_rate", other_rate)];
        let mut fresh = Core::playing(&options);
        assert_eq!(replay(&mut fresh, &save_ram, &all), expected, "{name}, in a core that never ran");
        // The menus paint the records, which must change nothing else.
        let with_others = replay(&mut fresh, &save_ram_with_records(), &unseen);
        assert_eq!(with_others, masked(&expected, &unseen), "{name}, with other records");

        let resolution = Resolution::ALL[1 + random.range(3) as usize];
        let [large, again] = [&mut resized, &mut fresh].map(|core| {
            set_resolution(core, resolution);
            replay(core, &save_ram, &some)
        });
        assert_eq!(large, again, "{name}, at {resolution:?}");
        assert_eq!(masked(&large, &unseen), masked(&masked(&expected, &some), &unseen), "{name}, at {resolution:?}");
    }
    assert_eq!(pictures.len(), moments.len(), "the tour shows some screen twice");
}

#[test]
fn every_screen_replays_exactly_at_60_hertz() {
    every_screen_replays_exactly(FrameRate::Hz60, "62.5");
}

#[test]
fn every_screen_replays_exactly_at_62_5_hertz() {
    every_screen_replays_exactly(FrameRate::Hz62_5, "60");
}

/// About half of the frames at this rate have no step, so presses wait in the state for the next one.
#[test]
fn every_screen_replays_exactly_at_120_hertz() {
    every_screen_replays_exactly(FrameRate::Hz120, "144");
}

/// Whatever a state leaves out shows in time, since the first core never loads one.
#[test]
fn a_game_that_is_handed_from_core_to_core_in_every_frame_equals_one_left_alone() {
    for (boot, quiet_frames) in [("intro", 900), ("1p", 0), ("2p", 0)] {
        let options = [("openrf_resolution", "320x240"), ("openrf_boot", boot)];
        let [mut alone, mut runner, mut next] = [(); 3].map(|()| Core::playing(&options));
        let input = repeat_n(Default::default(), quiet_frames).chain(RandomPads::driver(4));
        for (frame, pads) in input.take(1500).enumerate() {
            let [expected, found] = [&mut alone, &mut runner].map(|core| {
                core.enable(frame % 9 == 0, true);
                (core.step(pads), core.state())
            });
            assert!(found == expected && next.restore(&found.1), "{boot}, frame {frame}");
            std::mem::swap(&mut runner, &mut next);
        }
    }
}

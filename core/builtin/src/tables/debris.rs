//! How fragments fly. A set gives one program to each of the three debris classes of a model's faces.

use std::ops::RangeInclusive;

use crate::master::program::{ProgramWriter, Word, fix, record};
use crate::models::slots::{EMBER, Run};

/// The sets, in the order of their table. The engine itself uses `Airborne` and `Grounded`.
#[derive(Clone, Copy, Debug)]
pub enum Set {
    Munitions,
    Airborne,
    Masonry,
    Folding = 4,
    Grounded,
    Burning,
    Crushed,
}

type Frames = RangeInclusive<Word>;

#[derive(Clone)]
enum Step {
    EndAt(Word),
    /// The Windows engine ignores this fading of colours.
    Tint,
    /// Moves away from the model's centre at a speed between the two.
    Push(Frames, [Word; 2]),
    Yaw(Frames),
    Tumble(Frames),
    Animate {
        from: Word,
        run: Run,
    },
    /// A gravity of 0 is the usual one.
    Fall {
        frames: Frames,
        gravity: Word,
    },
    /// Lies where it is until nobody is looking.
    Settle,
    Drag,
    Crumple {
        from: Word,
        vanish: bool,
    },
    Land,
}

impl Step {
    fn words(&self) -> [Word; 8] {
        const SPIN: [Word; 4] = [0, 0x10000, 0xccc, 0x8000];
        const KEEP_RISING: Word = 1;
        let (kind, frames, [a, b, c, d]) = match self.clone() {
            Self::EndAt(frame) => (0, frame << 16..=0, [0; 4]),
            Self::Tint => (1, 1..=100, [0; 4]),
            Self::Push(frames, [slow, fast]) => (2, frames, [0, fast, 0x10000, if slow == fast { 0 } else { slow }]),
            Self::Yaw(frames) => (3, frames, SPIN),
            Self::Tumble(frames) => (4, frames, SPIN),
            Self::Animate { from, run } => (5, from..=run.count.into(), [run.first.into(), 1, 0, 0]),
            Self::Fall { frames, gravity } => (6, frames, [KEEP_RISING, gravity, 0, 0]),
            Self::Settle => (7, 0..=100, [0; 4]),
            Self::Drag => (8, 1..=100, [0x3d7, 0x3d7, 0, 0]),
            Self::Crumple { from, vanish } => (9, from..=100, [KEEP_RISING | Word::from(vanish) << 1, 0, 0, 0]),
            Self::Land => (10, 1..=100, [1, 0, 0, 0]),
        };
        [kind, *frames.start(), *frames.end(), 0, a, b, c, d]
    }
}

/// `rate` is in frames per tick. The piece lasts `length` frames, and is hidden towards the end if it `fades` sooner.
fn program(writer: &mut ProgramWriter, rate: Word, length: Word, fades: Word, steps: &[Step]) -> Vec<u8> {
    let address = writer.store(steps.iter().map(Step::words).collect::<Vec<_>>());
    record![rate, length, fades, steps.len() as Word, address]
}

fn flying(burns: bool) -> Vec<Step> {
    let speed = [0x3333; 2];
    let mut steps = vec![
        Step::Land,
        Step::Push(1..=3, speed),
        Step::Push(4..=100, speed),
        Step::Fall { frames: 2..=100, gravity: 0 },
        Step::Yaw(3..=100),
        Step::Tumble(3..=100),
        Step::Tint,
        Step::Drag,
    ];
    steps.extend(burns.then_some(Step::Animate { from: 11, run: EMBER }));
    steps
}

/// Thrown hard, to tumble and burn away before it can come down.
fn hurled(speed: [f32; 2]) -> Vec<Step> {
    vec![
        Step::Push(1..=100, speed.map(fix)),
        Step::Fall { frames: 3..=100, gravity: 0x800 },
        Step::Yaw(1..=100),
        Step::Tumble(1..=100),
        Step::Animate { from: 5, run: EMBER },
        Step::EndAt(13),
    ]
}

pub fn write(writer: &mut ProgramWriter) {
    let mut stored = |rate, length, fades, steps: &[Step]| {
        let bytes = program(writer, rate, length, fades, steps);
        writer.store(bytes)
    };
    let crumple = |from, vanish| Step::Crumple { from, vanish };
    let [airborne, grounded] =
        [0x2888, 0x5111].map(|rate| [true, false, false].map(|burns| stored(rate, 19, 14, &flying(burns))));
    let [burning, crushed] = [(80, 30, 2), (40, 10, 1)].map(|(length, fades, count)| {
        [true, false, false].map(|vanish| stored(0x10000, length, fades, &[crumple(1, vanish), Step::Tint][..count]))
    });
    let folding = stored(0x10000, 90, 40, &[crumple(5, true), Step::Tint]);
    let tossed = stored(0x4000, 14, 14, &hurled([0.8, 1.4]));
    let sinking = stored(0x10000, 60, 60, &[Step::Push(1..=100, [0x2000; 2]), crumple(1, true)]);
    let mark = stored(0x10000, 100, 100, &[Step::Settle]);
    let gun_steps = [Step::Tint, Step::Push(30..=100, [0x1999; 2]), Step::Fall { frames: 31..=100, gravity: 0 }];
    let gun = stored(0x10000, 60, 10, &gun_steps);

    let mut sets = [[0; 4]; 10];
    for (set, programs) in [
        (Set::Munitions, [tossed, mark, 0]),
        (Set::Airborne, airborne),
        (Set::Masonry, [tossed, sinking, sinking]),
        (Set::Folding, [folding; 3]),
        (Set::Grounded, grounded),
        (Set::Burning, burning),
        (Set::Crushed, crushed),
    ] {
        sets[set as usize][..3].copy_from_slice(&programs);
    }
    writer.root("debris_sets", sets);
    writer.root("debris_set_tower_gun", [gun, gun, gun, 0]);
    writer.root("gravity", 0x51e);
    writer.root("fall_limit", -0x10000);
    write_planks(writer);
}

fn write_planks(writer: &mut ProgramWriter) {
    let steps = [
        Step::Land,
        Step::Fall { frames: 1..=100, gravity: 0xa00 },
        Step::Yaw(1..=100),
        Step::Tumble(1..=100),
        Step::Drag,
    ];
    let plank = program(writer, 0x4000, 40, 40, &steps);
    writer.root("debris_bridge_plank", plank);
    // The engine replaces the coordinate across the deck.
    let corners = [[-16.0, -2.0, 1.0], [16.0, -2.0, 1.0], [16.0, 2.0, 1.0], [-16.0, 2.0, 1.0_f32]];
    writer.root("plank_corners_north_south", corners);
    writer.root("plank_corners_east_west", corners.map(|[x, y, z]| [y, x, z]));
    let (rise_spread_in_tenths, rise, share_of_shot, sideways_spreads) = (0x1000, 0.6, 0.1, [0x5000, 0x5000]);
    let (length_spread, shortest) = (12, 8.0);
    writer.root(
        "plank_scatter",
        record![rise_spread_in_tenths, rise, share_of_shot, sideways_spreads, length_spread, shortest],
    );
}

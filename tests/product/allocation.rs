//! A steady frame allocates nothing. These tests drive the core that is linked into them, to share its allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use openrf_app::{App, Boot, Buttons, Pad, Place, Resolution, STATE_SIZE, Settings, Wanted};
use openrf_data::MapCatalogue;
use openrf_libretro::LinkedCore;

use crate::harness::builtin;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: all the work is the system allocator's. Growing a block goes through `alloc`, and so is counted.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// Plays on from the start of a level, saving after each frame. The first frames may fill caches, and no later one.
fn assert_steady(app: &App, input: impl Fn(usize) -> [Buttons; 2]) {
    const SETTLING: usize = 400;
    let (mut core, mut state) = (LinkedCore::load(None, Resolution::R320x240).unwrap(), vec![0; STATE_SIZE]);
    app.save_state(&mut state).unwrap();
    core.restore(&state).unwrap();
    let (at_first, mut settled) = (ALLOCATIONS.get(), 0);
    for frame in 0..3000 {
        let wanted = if frame % 8 < 2 { Wanted::ALL } else { Wanted::NOTHING };
        core.run(input(frame), wanted).unwrap();
        if frame % 8 == 0 {
            core.save(&mut state).unwrap();
        }
        if frame < SETTLING {
            settled = ALLOCATIONS.get();
        }
        assert_eq!(ALLOCATIONS.get(), settled, "frame {frame} allocated");
    }
    assert!(settled > at_first, "the core's allocations are not counted");

    let mut after = App::new(builtin(), Settings::default());
    after.load_state(&state).unwrap();
    let world = after.world();
    assert!(after.place() == app.place() && world.carry_over.serial > 30 * 512, "too little happened");
}

#[test]
fn two_people_fight_without_allocating() {
    let app = App::headless(builtin(), MapCatalogue::FIRST_FOR_TWO, None).unwrap();
    assert_steady(&app, |frame| {
        let turn = if frame % 200 < 20 { Buttons::LEFT } else { Buttons::NONE };
        let fire = if frame % 10 < 5 { Buttons::B } else { Buttons::NONE };
        [if frame > 300 { Buttons::UP | turn | fire } else { fire }; 2]
    });
}

#[test]
fn the_computer_plays_without_allocating() {
    let mut app = App::new(builtin(), Settings { boot: Boot::Title, ..Settings::default() });
    while app.place() != Place::Attract {
        app.run_frame([Pad::default(); 2], Wanted::NOTHING);
    }
    assert_steady(&app, |_| [Buttons::NONE; 2]);
}

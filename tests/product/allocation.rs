//! A steady frame allocates nothing. These tests drive the core that is linked into them, to share its allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use openrf_app::{
    App, Aspect, Boot, Buttons, Dashboard, Pad, Place, Presentation, Resolution, STATE_SIZE, Settings, View, Wanted,
};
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

const SETTLING: usize = 400;

/// Both players launch, and then drive about and fire.
fn fight(frame: usize) -> [Buttons; 2] {
    let turn = if frame % 200 < 20 { Buttons::LEFT } else { Buttons::NONE };
    let fire = if frame % 10 < 5 { Buttons::B } else { Buttons::NONE };
    [if frame > 300 { Buttons::UP | turn | fire } else { fire }; 2]
}

/// Plays on from the start of a level, saving after each frame. The first frames may fill caches, and no later one.
fn assert_steady(app: &App, input: impl Fn(usize) -> [Buttons; 2]) {
    let mut core = LinkedCore::load(None, &[("openrf_resolution", "320x240")]).unwrap();
    let mut state = vec![0; STATE_SIZE];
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
    assert_steady(&app, fight);
}

#[test]
fn a_wide_picture_is_painted_without_allocating() {
    for (dashboard, view) in
        [(Dashboard::Overlay, View::Split), (Dashboard::Overlay, View::Player2), (Dashboard::Bar, View::Player1)]
    {
        let mut app = App::new(builtin(), Settings { boot: Boot::TwoPlayers, ..Settings::default() });
        let (resolution, aspect) = (Resolution::R320x240, Aspect::R16x9);
        app.set_presentation(Presentation { resolution, aspect, dashboard, view, ..Presentation::default() });
        for frame in 0..1500 {
            let before = ALLOCATIONS.get();
            app.run_frame(fight(frame).map(Pad::from), if frame % 4 == 0 { Wanted::ALL } else { Wanted::NOTHING });
            assert!(
                frame < SETTLING || ALLOCATIONS.get() == before,
                "{dashboard:?}, {view:?}: frame {frame} allocated"
            );
        }
    }
}

#[test]
fn the_computer_plays_without_allocating() {
    let mut app = App::new(builtin(), Settings { boot: Boot::Title, ..Settings::default() });
    // A duel, since a lesson is over too soon.
    while app.place() != Place::Attract || app.world().players != openrf_data::Players::Two {
        app.run_frame([Pad::default(); 2], Wanted::NOTHING);
    }
    assert_steady(&app, |_| [Buttons::NONE; 2]);
}

//! Savestates that are good, bad and nonsensical.

use openrf_app::Buttons;
use openrf_fuzz::{StateMutator, recipe};

use crate::harness::*;

fn driving() -> Core {
    let mut core = Core::playing(&[("openrf_boot", "1p")]);
    core.launch();
    core.skip(Buttons::UP, 30);
    core
}

#[test]
fn a_state_has_one_size_and_every_byte_of_it_is_written() {
    let size = Core::new(Host::default()).state_size();
    let core = driving();
    assert!(core.state_size() == size && size <= 256 << 10);
    let mut other = vec![0x3c; size];
    assert!(core.save_into(&mut other) && other == core.state());
    assert!(!core.save_into(&mut other[..size - 1]));
}

#[test]
fn a_bad_state_is_refused_on_screen_and_changes_nothing() {
    let mut core = driving();
    let good = core.state();
    let mut damaged = good.clone();
    damaged[1000] ^= 1;
    for (count, bad) in (1..).zip([&damaged[..], &good[..100], &[]]) {
        assert!(!core.restore(bad) && core.state() == good);
        assert_eq!(core.host().messages.iter().filter(|message| message.contains("savestate")).count(), count);
    }
}

/// The quick form of `make fuzz FUZZ=state`.
#[test]
fn nonsense_with_a_good_checksum_is_refused_or_plays_on() {
    let recipes = std::env::var("OPENRF_RECIPES").map_or(200, |count| count.parse().unwrap());
    let state_mutator = StateMutator::new(builtin());
    let played = (0..recipes).filter_map(|seed| state_mutator.play(&recipe(seed))).count();
    assert!(played > recipes as usize * 9 / 10, "{played}");
}

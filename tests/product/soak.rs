//! Random play on every built-in map. `make soak` runs the same test for much longer.

use openrf_app::{App, Buttons, FrameRate, Place, Settings};
use openrf_fuzz::{RandomPads, state_of, tour};
use openrf_sim::Rules;

use crate::harness::*;
use crate::memory::{alone, heap_bytes};

/// Each round plays every map once, under each set of rules in turn.
const ROUNDS: u32 = 4;
/// One frame in so many is painted and mixed, and its state is checked and loaded again.
const FRAMES_TO_A_SAMPLE: usize = 101;
/// For buffers that grow to suit the busiest frame so far.
const SLACK: usize = 64 << 10;

struct Soak {
    core: Core,
    /// It reads the core's states.
    inspector: App,
    samples: usize,
    samples_in_battle: usize,
    most_objects: usize,
}

impl Soak {
    /// Begins again whenever a game is over.
    fn play(&mut self, start: &[u8], seed: u32, frames: usize) {
        assert!(self.core.restore(start));
        for (frame, pads) in (1..).zip(RandomPads::driver(seed).take(frames)) {
            let is_sampled = frame % FRAMES_TO_A_SAMPLE == 0;
            self.core.enable(is_sampled, is_sampled);
            self.core.step(pads);
            if is_sampled {
                let state = self.core.state();
                self.inspector.load_state(&state).unwrap_or_else(|error| panic!("seed {seed}, frame {frame}: {error}"));
                assert!(self.core.restore(if self.inspector.place() == Place::Menu { start } else { &state }));
                self.samples += 1;
                self.samples_in_battle += usize::from(self.inspector.place() == Place::Level);
                self.most_objects = self.most_objects.max(self.inspector.world().pool.live().count());
            }
        }
    }
}

#[test]
fn random_play_on_every_map_neither_panics_nor_grows() {
    alone(|| {
        let wanted: usize = std::env::var("OPENRF_SOAK_FRAMES").map_or(60_000, |frames| frames.parse().unwrap());
        let data = builtin();
        let starts_under = |rules| -> Vec<_> {
            let settings = Settings { rules, ..Settings::reference() };
            let start = |number| state_of(&App::in_level(data.clone(), number, None, settings).unwrap());
            data.maps.numbered.iter().map(|entry| start(entry.number)).collect()
        };
        let (maps, starts) = (data.maps.numbered.len(), [Rules::Original, Rules::Reference].map(starts_under));
        let visits = ROUNDS as usize * maps;
        let (frames, moments) = (wanted.div_ceil(visits), tour(&data, FrameRate::Hz60));

        let mut core = Core::playing(&[("openrf_resolution", "320x240")]);
        // A map's tiles are kept from their first use, which random presses in the menus would bring about late.
        assert!(core.restore(&moments.iter().find(|moment| moment.name == "map viewer").unwrap().state));
        core.tap(&vec![Buttons::R; maps]);
        let inspector = App::new(data, Settings::default());
        let mut soak = Soak { core, inspector, samples: 0, samples_in_battle: 0, most_objects: 0 };
        let round = |number: u32| {
            (number << 16..).zip(&starts[number as usize % 2]).for_each(|(seed, start)| soak.play(start, seed, frames));
            // The caches are bounded, and the tour leaves them as it did the last time.
            soak.core.enable(true, true);
            for moment in &moments {
                assert!(soak.core.restore(&moment.state));
                soak.inspector.load_state(&moment.state).unwrap();
                soak.core.wait(1);
            }
            soak.core.host().rates.clear();
            heap_bytes()
        };
        let heaps: Vec<_> = (0..ROUNDS).map(round).collect();

        let Soak { samples, samples_in_battle, most_objects, .. } = soak;
        println!("{} frames on {maps} maps; heap after each round: {heaps:?}", frames * visits);
        println!("{samples_in_battle} of {samples} sampled frames in battle, with up to {most_objects} objects");
        assert!(samples_in_battle > samples * 3 / 4 && heaps.iter().all(|&heap| heap < heaps[0] + SLACK));
    });
}

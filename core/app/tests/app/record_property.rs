//! Random sessions, against a model that knows which results stand.

use std::collections::BTreeSet;

use openrf_app::{Boot, Place};
use openrf_data::math::Random;
use openrf_sim::{Outcome, Team};

use crate::console::{Console, FIRST_WINS, settings};

/// A saved state, and what the model knows of it.
#[derive(Clone)]
struct Saved {
    state: Vec<u8>,
    /// The number of the game under way in it, and whether that is a duel.
    game: (u32, bool),
}

#[derive(Default)]
struct Model {
    best: Option<u32>,
    counts: [u32; 3],
    counted: BTreeSet<u32>,
    games: u32,
}

impl Model {
    fn start(&mut self, console: &mut Console, random: &mut Random) -> Saved {
        let is_duel = random.pick(3) > 0;
        console.app.reset(settings(if is_duel { Boot::TwoPlayers } else { Boot::OnePlayer }));
        self.games += 1;
        // Each game has input of its own.
        console.wait(self.games as usize);
        console.launch();
        Saved { state: console.state(), game: (self.games, is_duel) }
    }

    fn check(&self, console: &Console) {
        let records = console.saved();
        let times: Vec<_> = records.times().values().map(|time| time.milliseconds).collect();
        let counts = records.tallies().values().map(|tally| tally.total().0).next().unwrap_or_default();
        assert_eq!((times, counts), (Vec::from_iter(self.best), self.counts));
    }
}

#[test]
fn no_record_that_stood_is_lost_and_none_is_invented() {
    for seed in 1..=4 {
        let (random, mut model) = (&mut Random(seed), Model::default());
        let (mut console, mut friend) = (Console::new(Boot::Title), Console::new(Boot::Title));
        let mut saved = vec![model.start(&mut console, random)];
        for _ in 0..40 {
            let from = match random.pick(4) {
                0 => model.start(&mut console, random),
                1 => {
                    let foreign = model.start(&mut friend, random);
                    friend.finish(0, FIRST_WINS);
                    console.load(&foreign.state);
                    foreign
                }
                _ => {
                    let old = saved[random.pick(saved.len() as u32) as usize].clone();
                    console.load(&old.state);
                    old
                }
            };
            model.check(&console);
            console.wait(random.pick(50) as usize);
            let before = console.state();
            let (game, is_duel) = from.game;
            saved.push(Saved { state: before.clone(), ..from });

            let (side, milliseconds) = (random.pick(3) as usize, console.app.world().now.0 as u32 * 16);
            console.decide([FIRST_WINS, Outcome::Won(Team::SECOND), Outcome::Nobody][side]);
            console.wait(1 + random.pick(40) as usize);
            assert_eq!(console.app.place(), Place::Ending);
            if random.pick(3) == 0 {
                let ending = console.state();
                console.wait(random.pick(50) as usize);
                [ending, before].iter().for_each(|state| console.load(state));
            } else if is_duel && model.counted.insert(game) {
                model.counts[side] += 1;
            } else if !is_duel && side == 0 {
                model.best = Some(model.best.unwrap_or(u32::MAX).min(milliseconds));
            }
            model.check(&console);

            // A player takes more than a second to load a state.
            console.wait(70);
            if random.pick(3) == 0 {
                let at = [0, 208 << 10][random.pick(2) as usize] + random.pick(150) as usize;
                let is_blank = console.save_ram.iter().take(8).all(|&byte| byte == 0);
                console.save_ram[at] ^= u8::from(!is_blank) << random.pick(8);
                console = console.restarted(Boot::Title);
                console.wait(1);
            }
            model.check(&console);
        }
        assert!(model.best.is_some() && model.counts.iter().sum::<u32>() > 3, "seed {seed} tests too little");
    }
}

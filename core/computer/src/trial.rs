//! A whole game between computer players, with no picture and no sound.

use openrf_audio::Audio;
use openrf_data::{GameData, Map};
use openrf_sim::view::VisibilityBuffers;
use openrf_sim::{InputWord, LevelError, Outcome, Setup, Sim, Team, Tick, World};

use crate::{Computer, Strength};

pub struct Trial<'a> {
    pub world: World,
    /// By team. The second has nothing to do on a one-player map.
    pub players: [Computer; 2],
    audio: Audio,
    visibility: VisibilityBuffers,
    data: &'a GameData,
}

impl<'a> Trial<'a> {
    /// `seed_offset` decides where the flags are hidden, and the players' whims.
    pub fn start(
        data: &'a GameData,
        map: &Map,
        strengths: [Strength; 2],
        seed_offset: u32,
    ) -> Result<Trial<'a>, LevelError> {
        let players = Team::BOTH.map(|team| Computer::new(team, strengths[team.index()]).seeded(seed_offset));
        let mut trial = Trial {
            world: World::default(),
            players,
            audio: Audio::default(),
            visibility: VisibilityBuffers::default(),
            data,
        };
        trial.sim().start_level(map, &Setup { seed_offset, rules: openrf_sim::Rules::Original, ..Setup::default() })?;
        Ok(trial)
    }

    pub fn sim(&mut self) -> Sim<'_> {
        Sim::new(&mut self.world, &mut self.audio, self.data, &mut self.visibility)
    }

    pub fn think(&mut self) -> [InputWord; 2] {
        let mut words = [InputWord::NONE; 2];
        for team in self.world.playing_teams() {
            words[team.index()] = self.players[team.index()].think(&self.world, &self.data.program);
        }
        words
    }

    pub fn step(&mut self) {
        let words = self.think();
        self.sim().step(words);
    }

    /// Plays until the game ends or its clock reaches `limit`.
    pub fn play(&mut self, limit: Tick) -> Option<Outcome> {
        while self.world.outcome.is_none() && self.world.now < limit {
            self.step();
        }
        self.world.outcome
    }
}

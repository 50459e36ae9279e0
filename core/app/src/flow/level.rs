//! Starting, playing, pausing and leaving a level.

use openrf_computer::Computer;
use openrf_data::Players;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::{LevelError, Rules, Setup, Sim, Steering, Team};
use openrf_text::{Message, message};

use super::game::Driver;
use super::level_fade::Leaving;
use super::{Ending, Flow, Game, Screen, Victory, cheating};
use crate::content::VictoryMovie;
use crate::controls::Input;
use crate::guidance::FuelReading;
use crate::maps::MapId;
use crate::menu::{Command, Menu};
use crate::opponent::Opponent;
use crate::{Buttons, Fnv};

/// An attract game goes back to the title after two minutes.
const ATTRACT_TICKS: i32 = 7500;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum StartError {
    NoSuchMap(u8),
    NoSuchOwnMap,
    Unplayable(String, LevelError),
}

impl From<&StartError> for Message {
    fn from(error: &StartError) -> Self {
        match error {
            StartError::NoSuchMap(number) => message!(NoSuchMap, number),
            StartError::NoSuchOwnMap => message!(NoSuchOwnMap),
            StartError::Unplayable(map, LevelError::NoPad(team)) => {
                message!(MapHasNoPad, map, player = team.index() + 1)
            }
            StartError::Unplayable(map, LevelError::NoFlagSite(team)) => {
                message!(MapHasNoFlagBuilding, map, player = team.other().index() + 1)
            }
            StartError::Unplayable(map, LevelError::BadTile(tile)) => message!(MapHasBadTile, map, tile),
        }
    }
}

impl Flow<'_> {
    fn sim(&mut self) -> Sim<'_> {
        Sim::new(&mut self.state.world, &mut self.state.session.audio, &self.content.data, &mut self.local.visibility)
    }

    /// Builds the level. The steering of `setup` is replaced by that of the game's drivers.
    pub fn start(&mut self, mut game: Game, setup: Setup) -> Result<Game, StartError> {
        let listing = self.local.maps.find(game.map).cloned().ok_or(match game.map {
            MapId::Disc(number) => StartError::NoSuchMap(number),
            MapId::Own(_) | MapId::Random(_) => StartError::NoSuchOwnMap,
        })?;
        let map = &listing.map;
        // The map's header decides how many play, whatever its number suggests.
        if map.players != game.opponent.players() {
            game.opponent = if map.players == Players::One { Opponent::Nobody } else { Opponent::Person };
        }
        let preferences = &self.state.session.choices.preferences;
        let steering = game
            .drivers
            .each_ref()
            .map(|driver| driver.port().map_or(Steering::Relative, |port| preferences.players[port].steering));

        for (driver, team) in game.drivers.iter_mut().zip(Team::BOTH) {
            if let Driver::Computer(computer) = driver {
                **computer = Computer::new(team, computer.strength()).seeded(setup.seed_offset);
            }
        }

        let rules = if setup.demo.is_some() { Rules::Reference } else { self.state.session.settings.rules };
        let started = self.sim().start_level(map, &Setup { steering, rules, ..setup });
        started.map_err(|cause| StartError::Unplayable(listing.title.clone(), cause))?;
        if game.map == MapId::Own(listing.key) && !self.state.own_maps.has(listing.key) {
            self.state.own_maps.edit(|carried| carried.set_in_play(&listing));
        }
        Ok(game)
    }

    /// The moment of choosing is stirred into the generator, so that the flag is not always in the same building.
    fn start_stirred(&mut self, game: Game) -> Result<Game, StartError> {
        self.start(game, Setup { seed_offset: self.state.session.clock.frames(), ..Setup::default() })
    }

    /// Gives `None` if the level cannot be built and the menu stays.
    pub(super) fn enter_level(&mut self, leaving: Leaving, game: Game) -> Option<Screen> {
        match leaving {
            Leaving::Title if game.is_attract() => self.start_stirred(game).ok().map(Screen::Attract),
            Leaving::Title => self.start_from_menu(game),
            Leaving::Battle => {
                self.sim().leave_level();
                // As from the title, whose music gives way to any.
                self.state.session.audio.music.reset();
                Some(self.start_from_menu(game).unwrap_or_else(|| self.title()))
            }
        }
    }

    fn start_from_menu(&mut self, game: Game) -> Option<Screen> {
        let started = self.start_stirred(game);
        let game = self.or_tell(started)?;
        if !game.map.is_random() {
            self.state.session.choices.current_maps[game.opponent.players() as usize] = game.map;
        }
        Some(self.resume(game))
    }

    fn resume(&mut self, game: Game) -> Screen {
        self.state.session.controls.mute_held_buttons();
        Screen::Level(game)
    }

    fn leave(&mut self) -> Screen {
        self.sim().leave_level();
        self.title()
    }

    fn play(&mut self, game: &mut Game, input: &Input) {
        let words = game.words(&self.state.world, &self.content.data.program, &self.state.session.controls, input);
        game.follow_map_buttons(self.state.world.rules, input);
        let fuel = Team::BOTH.map(|team| FuelReading::of(&self.state.world, team));
        let cheats = self.cheats_for(game);
        let mut sim = self.sim();
        cheating::grant(&mut sim, game, cheats);
        let jolts = sim.step(words);
        for team in Team::BOTH {
            if let Some(port) = game.drivers[team.index()].port() {
                self.jolts[port] = self.jolts[port].max(jolts[team.index()]);
                let (world, program) = (&self.state.world, &self.content.data.program);
                self.state.session.deeds[port].watch(world, program, team, fuel[team.index()]);
            }
        }
    }

    pub(super) fn run_level(&mut self, game: &mut Game, input: &Input) -> Option<Screen> {
        if let Some(outcome) = self.state.world.outcome {
            self.state.world.hold_still();
            self.sim().leave_level();
            let movie_number = VictoryMovie::earned(&self.content.data, self.state.world.difficulty);
            // Nobody is there to cheer for the computer.
            let winner = outcome.winner().filter(|team| game.drivers[team.index()].port().is_some());
            let victory = winner.map(|team| Victory { is_team_1: team.index() == 1, movie_number });
            return Some(Screen::Ending(game.clone(), Ending::new(victory)));
        }
        // Before its first step a level has no picture to freeze.
        if input.pressed.has(Buttons::START) && self.state.world.started {
            self.state.world.hold_still();
            let menu = Menu::pause(game.opponent == Opponent::Person, self.vehicle_of_pausing_player(game, input));
            return Some(Screen::Paused(game.clone(), menu));
        }
        self.play(game, input);
        if game.id.is_none() && Team::BOTH.iter().any(|&team| self.state.world.vehicle_of(team).is_some()) {
            self.identify(game);
        }
        None
    }

    fn vehicle_of_pausing_player(&self, game: &Game, input: &Input) -> Option<VehicleKind> {
        let port = usize::from(game.opponent == Opponent::Person && input.pads[1].buttons.has(Buttons::START));
        let world = &self.state.world;
        let team = world.playing_teams().find(|team| game.drivers[team.index()].port() == Some(port))?;
        world.vehicle_kind(world.vehicle_of(team)?)
    }

    pub(super) fn run_pause(&mut self, game: &mut Game, menu: &mut Menu, input: &Input) -> Option<Screen> {
        match menu.press(input.press()?, &self.context())? {
            Command::SwapSides => {
                game.drivers.reverse();
                self.state.world.swap_steering();
                Some(self.resume(game.clone()))
            }
            Command::Restart => {
                self.go_to_level(Leaving::Battle, Game::new(game.map, game.opponent).swapped_if(game.is_swapped()))
            }
            Command::Leave => Some(self.leave()),
            _ => Some(self.resume(game.clone())),
        }
    }

    /// Takes a map of the disc's first three levels, a different one each time.
    pub(super) fn start_attract(&mut self) -> Option<Screen> {
        let maps = self.local.maps.on_disc().iter().filter(|map| map.group <= 3);
        let pick = Fnv::of(&self.state.session.clock.frames().to_le_bytes()).0 as usize;
        let map = maps.clone().nth(pick.checked_rem(maps.count())?)?;
        let opponent = if map.players() == Players::One { Opponent::Nobody } else { Opponent::Person };
        self.go_to_level(Leaving::Title, Game::attract(map.id, opponent))
    }

    pub(super) fn run_attract(&mut self, game: &mut Game, input: &Input) -> Option<Screen> {
        let world = &self.state.world;
        if input.any_press() || world.outcome.is_some() || world.now.0 >= ATTRACT_TICKS {
            return Some(self.leave());
        }
        self.play(game, input);
        None
    }
}

//! A battle as the application sees it: which map, who drives which team, and what it will be recorded as.

use minicbor::{Decode, Encode};
use openrf_computer::{Computer, Strength};
use openrf_data::Program;
use openrf_sim::vehicle::Mover;
use openrf_sim::{InputWord, Rules, Team, World};

use super::map_button::MapButton;
use crate::controls::{Controls, Input, StickUse};
use crate::maps::MapId;
use crate::opponent::Opponent;
use crate::{Buttons, Role, View};

/// Who produces a team's input.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub enum Driver {
    #[n(0)]
    FirstPad,
    #[n(1)]
    SecondPad,
    #[n(2)]
    Computer(#[n(0)] Box<Computer>),
}

impl Driver {
    fn computer(team: Team, strength: Strength) -> Self {
        Self::Computer(Box::new(Computer::new(team, strength)))
    }

    pub fn port(&self) -> Option<usize> {
        match self {
            Self::FirstPad => Some(0),
            Self::SecondPad => Some(1),
            Self::Computer(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Game {
    #[n(0)]
    pub map: MapId,
    #[n(1)]
    pub opponent: Opponent,
    /// By team.
    #[n(2)]
    pub drivers: [Driver; 2],
    /// Tells this game from every other. It has none until the first launch.
    #[n(3)]
    pub id: Option<u32>,
    #[n(4)]
    pub is_recorded: bool,
    /// By port.
    #[n(5)]
    pub map_buttons: [MapButton; 2],
    #[cbor(n(6), default)]
    pub has_cheated: bool,
}

impl Game {
    pub fn new(map: MapId, opponent: Opponent) -> Self {
        let second = match opponent {
            Opponent::Computer(strength) => Driver::computer(Team::SECOND, strength),
            Opponent::Nobody | Opponent::Person => Driver::SecondPad,
        };
        Self {
            map,
            opponent,
            drivers: [Driver::FirstPad, second],
            id: None,
            is_recorded: false,
            has_cheated: false,
            map_buttons: Default::default(),
        }
    }

    /// A game that the computer plays alone, or against itself.
    pub fn attract(map: MapId, opponent: Opponent) -> Self {
        Self { drivers: Team::BOTH.map(|team| Driver::computer(team, Strength::Veteran)), ..Self::new(map, opponent) }
    }

    pub fn swapped_if(mut self, is_swapped: bool) -> Self {
        self.drivers.rotate_left(is_swapped.into());
        self
    }

    pub fn is_attract(&self) -> bool {
        self.drivers.iter().all(|driver| driver.port().is_none())
    }

    pub fn follow_map_buttons(&mut self, rules: Rules, input: &Input) {
        for (button, pad) in self.map_buttons.iter_mut().zip(input.pads) {
            button.step(rules == Rules::Original && pad.buttons.has(Buttons::SELECT));
        }
    }

    /// Whether the team's player has called up the map with Select.
    pub fn shows_map(&self, team: Team) -> bool {
        self.drivers[team.index()].port().is_some_and(|port| self.map_buttons[port].shows_map())
    }

    pub fn is_swapped(&self) -> bool {
        self.drivers[0] == Driver::SecondPad
    }

    /// The team that this machine shows alone. It goes with a pad, so swapping sides moves it.
    pub fn shown_team(&self, view: View, netplay: Option<Role>) -> Option<Team> {
        let driven_by = |port| Team::BOTH.into_iter().find(|team| self.drivers[team.index()].port() == Some(port));
        match (self.opponent, view) {
            (Opponent::Nobody, _) | (_, View::Split) => None,
            (Opponent::Computer(_), View::Auto) => driven_by(0),
            (Opponent::Person, View::Auto) => driven_by(netplay?.port()),
            (_, View::Player1) => driven_by(0).or(Some(Team::FIRST)),
            (_, View::Player2) => driven_by(1).or(Some(Team::SECOND)),
        }
    }

    pub fn words(&mut self, world: &World, program: &Program, controls: &Controls, input: &Input) -> [InputWord; 2] {
        let mut words = [InputWord::NONE; 2];
        for team in world.playing_teams() {
            let from_pad = |port| match input.recorded_words {
                Some(recorded) => recorded[team.index()],
                None => controls.word(input, port, stick_use(world, program, team)),
            };
            words[team.index()] = match &mut self.drivers[team.index()] {
                Driver::FirstPad => from_pad(0),
                Driver::SecondPad => from_pad(1),
                Driver::Computer(computer) => computer.think(world, program),
            };
        }
        words
    }
}

fn stick_use(world: &World, program: &Program, team: Team) -> StickUse {
    match world.vehicle_of(team) {
        None => StickUse::Choosing,
        Some(_) if world.steers_by_compass(program, team) => StickUse::Pointing,
        Some(_) if world.army(team).vehicle_state.mover() == Mover::Ground => StickUse::Tracks(world.now),
        Some(_) => StickUse::Driving,
    }
}

//! Entering a finished game in the records, and the page that follows it.

use openrf_sim::Team;
use openrf_text::message;

use super::{Flow, Game, Screen};
use crate::clock::STEP_MILLISECONDS;
use crate::menu::{Command, Menu, Win};
use crate::opponent::Opponent;
use crate::records::{BestTime, Change, Pair};

impl Flow<'_> {
    /// Changes this machine's records. Nothing comes back, so they cannot steer the game.
    pub(super) fn save(&mut self, change: Change) {
        if let Err(full) = self.local.records.change(self.state.session.clock.frames(), change) {
            self.local.tell(message!(NotRecorded).with("cause", &full));
        }
    }

    /// Carries out what the menus ask of the preferences and the high scores.
    pub(super) fn edit_records(&mut self, command: Command) {
        let (players, maps) = (&mut self.state.session.choices.preferences.players, &self.local.maps);
        let change = match command {
            Command::SetName(port, name) => {
                players[port].name = name;
                Some(Change::Name(port, name))
            }
            Command::SetSteering(port, steering) => {
                players[port].steering = steering;
                Some(Change::Steering(port, steering))
            }
            Command::Sign(win, name) => maps.find(win.map).map(|map| Change::Signed(map.timed.clone(), win.time, name)),
            Command::DeleteRow(row) => row.deletion(&self.local.records.saved().records, maps),
            _ => None,
        };
        change.into_iter().for_each(|change| self.save(change));
    }

    /// A game gets its id only once it is under way, so that playing again from a state saved at its start is another
    /// game, while playing on from a later state is the same one.
    pub(super) fn identify(&mut self, game: &mut Game) -> u32 {
        *game.id.get_or_insert_with(|| {
            self.local.records.note_new_game(self.state.session.input_hash);
            self.state.session.input_hash
        })
    }

    fn winner(&self) -> Option<Team> {
        self.state.world.outcome.and_then(|outcome| outcome.winner())
    }

    fn win(&self, game: &Game) -> Option<Win> {
        let milliseconds = self.state.world.now.0.cast_unsigned().saturating_mul(STEP_MILLISECONDS);
        let time = BestTime { player: self.state.session.choices.preferences.players[0].name, milliseconds };
        (game.opponent == Opponent::Nobody && self.winner() == Some(Team::FIRST)).then_some(Win { map: game.map, time })
    }

    /// In the first step of the end sequence, so that a player who does not sit through it loses nothing.
    pub(super) fn record_result(&mut self, game: &mut Game) {
        if std::mem::replace(&mut game.is_recorded, true) {
            return;
        }
        if game.opponent != Opponent::Nobody {
            let contestants = game.opponent.contestants(&self.state.session.choices.preferences);
            let winner = self.winner().map(|team| team.index() ^ usize::from(game.is_swapped()));
            let id = self.identify(game);
            self.save(Change::Duel { id, contestants, winner });
        } else if let Some((win, listing)) = self.win(game).zip(self.local.maps.find(game.map)) {
            self.save(Change::Won(listing.timed.clone(), win.time));
        }
    }

    /// After the end sequence. Gives the title, with the table on top if the game belongs in one.
    pub(super) fn show_result(&mut self, game: &Game) -> Screen {
        let (win, choices) = (self.win(game), &mut self.state.session.choices);
        let menu = if let Some(win) = win {
            choices.current_maps[0] = self.local.maps.after(game.map).unwrap_or(game.map);
            Menu::after_win(win)
        } else if game.opponent == Opponent::Nobody {
            Menu::title()
        } else {
            Menu::after_duel(Pair::of(game.opponent.contestants(&choices.preferences)).0)
        };
        self.title_with(menu)
    }
}

//! Entering a finished game in the records, and the page that follows it.

use openrf_text::message;

use super::{Flow, Game, Report, Screen};
use crate::menu::{Command, Menu};
use crate::opponent::Opponent;
use crate::records::{BestTime, Change};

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
            self.local.cheating.note_new_game(self.state.session.input_hash);
            self.state.session.input_hash
        })
    }

    /// In the first step of the end sequence, so that a player who does not sit through it loses nothing.
    pub(super) fn record_result(&mut self, game: &mut Game) {
        if std::mem::replace(&mut game.is_recorded, true) {
            return;
        }
        if self.local.cheating.has_spoilt(game) {
            return self.local.tell(message!(CheatedNoRecord));
        }
        let (report, preferences) = (Report::of(game, &self.state.world), self.state.session.choices.preferences);
        if game.opponent != Opponent::Nobody {
            let (id, contestants) = (self.identify(game), game.opponent.contestants(&preferences));
            self.save(Change::Duel { id, contestants, winner: report.winner.map(|side| side as usize) });
        } else if let Some(listing) = self.local.maps.find(game.map).filter(|_| report.sets_a_time()) {
            let time = BestTime { player: preferences.players[0].name, milliseconds: report.milliseconds };
            self.save(Change::Won(listing.timed.clone(), time));
        }
    }

    /// After the end sequence. Gives the title, with the results on top.
    pub(super) fn show_results(&mut self, game: &Game) -> Screen {
        let (world, maps, choices) = (&self.state.world, &self.local.maps, &mut self.state.session.choices);
        let mut report = Report::of(game, world);
        if let Some(listing) = maps.find(game.map) {
            report.losses = world.losses(&self.content.data.program, &listing.map);
            report.losses.rotate_left(report.is_swapped.into());
        }
        if let Some(next) = maps.after(game.map).filter(|_| report.is_solo_win()) {
            choices.current_maps[0] = next;
        }
        let menu = Menu::results(report, choices.preferences.players[0].name);
        self.title_with(menu)
    }
}

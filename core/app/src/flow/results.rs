//! Entering a finished game in the records.

use openrf_data::TimeRecord;
use openrf_sim::Team;

use super::{Flow, Game, Screen};
use crate::clock::STEP_MILLISECONDS;
use crate::menu::Menu;
use crate::opponent::Opponent;
use crate::records::{Change, Duel, Player};

impl Flow<'_> {
    /// Changes the state's records, and this machine's.
    pub(super) fn change(&mut self, change: Change) {
        let in_state = self.state.library.edit(|library| library.records.apply(&change));
        let in_save_ram = self.local.keeper.note(&change, &self.state.library.records);
        self.or_tell(in_state.and(in_save_ram).map_err(|full| format!("Not recorded: {full}.")));
    }

    pub(super) fn set_player(&mut self, port: usize, player: Player) {
        self.state.session.choices.preferences.players[port] = player;
        self.change(Change::Preferences(self.state.session.choices.preferences));
    }

    /// After the end sequence. Gives the title, with the table on top if the game belongs in one.
    pub(super) fn record_result(&mut self, game: &Game) -> Screen {
        let winner = self.state.world.outcome.and_then(|outcome| outcome.winner());
        let menu = match game.opponent {
            Opponent::Nobody if winner == Some(Team::FIRST) => self.record_win(game),
            Opponent::Nobody => None,
            Opponent::Person | Opponent::Computer(_) => self.record_duel(game, winner),
        };
        self.title_with(menu.unwrap_or_else(Menu::title))
    }

    /// The time is entered at once, under the player's present name, so that it is safe while it is being signed.
    fn record_win(&mut self, game: &Game) -> Option<Menu> {
        let context = self.context();
        let map = context.maps.find(game.map)?;
        let milliseconds = self.state.world.now.0.cast_unsigned().saturating_mul(STEP_MILLISECONDS);
        let win = TimeRecord { player: context.preferences.players[0].name, milliseconds, ..map.record };
        let is_best = context.best_time(map).is_none_or(|best| milliseconds < best.milliseconds);

        self.state.session.choices.current_maps[0] = context.maps.after(game.map).unwrap_or(game.map);
        self.change(Change::Won(win));
        let records = &self.state.library.records;
        records.time_index(&win).map(|_| Menu::after_win(win, records, is_best))
    }

    fn record_duel(&mut self, game: &Game, winner: Option<Team>) -> Option<Menu> {
        let players = game.by_team(game.opponent.names(&self.state.session.choices.preferences));
        self.change(Change::Duel(Duel { id: game.id, players, winner: winner.map(Team::index) }));
        self.state.library.records.duel_index(players).map(Menu::after_duel)
    }
}

//! The cheats that are on, and the games that they have spoilt for the records.

use openrf_sim::{Cheats, Sim, Team};
use openrf_text::message;

use super::{Flow, Game};

/// This machine's.
#[derive(Default)]
pub struct Cheating {
    pub cheats: Cheats,
    /// A game's own mark is lost by loading a state from before the cheat, and what the cheat showed is not.
    spoilt_games: Vec<u32>,
    has_told_of_netplay: bool,
}

impl Cheating {
    pub(super) fn has_spoilt(&self, game: &Game) -> bool {
        game.has_cheated || game.id.is_some_and(|id| self.spoilt_games.contains(&id))
    }

    /// The same input gives the same id, so a game that starts anew may have that of a spoilt one.
    pub(super) fn note_new_game(&mut self, id: u32) {
        self.spoilt_games.retain(|&spoilt| spoilt != id);
    }
}

impl Flow<'_> {
    /// The cheats for the coming step. A netplay peer would not know of them.
    pub(super) fn cheats_for(&mut self, game: &mut Game) -> Cheats {
        let cheating = &mut self.local.cheating;
        let is_ignored = self.local.netplay.is_some() && !cheating.cheats.is_empty();
        let cheats = if is_ignored { Cheats::empty() } else { cheating.cheats };
        game.has_cheated |= !cheats.is_empty();
        if let Some(id) = game.id.filter(|id| game.has_cheated && !cheating.spoilt_games.contains(id)) {
            cheating.spoilt_games.push(id);
        }
        if !std::mem::replace(&mut cheating.has_told_of_netplay, is_ignored) && is_ignored {
            self.local.tell(message!(CheatsIgnoredInNetplay));
        }
        cheats
    }
}

/// To each team that a pad drives, and never to the computer.
pub(super) fn grant(sim: &mut Sim, game: &Game, cheats: Cheats) {
    let teams = Team::BOTH.into_iter().take(game.opponent.players().count());
    for team in teams.filter(|team| !cheats.is_empty() && game.drivers[team.index()].port().is_some()) {
        sim.grant(team, cheats);
    }
}

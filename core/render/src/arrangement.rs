//! How a level's screen is shared out between views and instruments.

use openrf_data::Players;
use openrf_data::math::Vec3;
use openrf_scene::Viewport;
use openrf_sim::Team;
use openrf_sim::view::FieldOfView;

use crate::{FrameSize, Rect, Scale};

/// How far up a view under the overlay moves what the original showed. The camera keeps a vehicle inside the original's
/// view, and that then ends above the panels.
const OVERLAY_AIM: Vec3 = Vec3::pixels(0, -24, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dashboard {
    /// The status bar of 1996, under the world.
    Bar,
    /// The instruments on top of a world that fills the screen.
    Overlay,
}

/// All of this machine's choices that decide what is where on a level's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub size: FrameSize,
    pub dashboard: Dashboard,
    /// The team that has the screen to itself. With none, each team that plays has a view.
    pub shown_team: Option<Team>,
    /// The units at the foot of the screen that a caption will cover, and that the overlay stays above.
    pub caption_height: i32,
}

/// The original's arrangement.
impl From<Scale> for Arrangement {
    fn from(scale: Scale) -> Arrangement {
        Arrangement { size: scale.into(), dashboard: Dashboard::Bar, shown_team: None, caption_height: 0 }
    }
}

impl Arrangement {
    /// Whether the screen is laid out for one or for two, in a game of so many `players`.
    pub fn laid_out_for(self, players: Players) -> Players {
        if self.shown_team.is_some() { Players::One } else { players }
    }

    /// The teams that have a view and a panel.
    pub fn teams(self, players: Players) -> impl Iterator<Item = Team> {
        let playing = Team::BOTH.into_iter().take(players.count());
        playing.filter(move |&team| self.shown_team.is_none_or(|shown| shown == team))
    }

    /// Where a team's view is.
    pub fn view(self, players: Players, team: Team) -> Rect {
        let (screen, players) = (self.size.screen(), self.laid_out_for(players));
        let original = Rect::from(Viewport::original(players, team));
        let Rect { width, height, .. } = match (self.dashboard, players) {
            (Dashboard::Bar, Players::One) => original.across(screen),
            (Dashboard::Bar, Players::Two) => original.column(0, original.width - screen.x),
            (Dashboard::Overlay, Players::One) => screen,
            (Dashboard::Overlay, Players::Two) => screen.column(0, screen.width / 2),
        };
        Rect { height, ..screen.column(if team == Team::FIRST { 0 } else { screen.width - width }, width) }
    }

    /// What a team's camera must take in to fill its view.
    pub fn field(self, players: Players, team: Team) -> FieldOfView {
        let Rect { width, height, .. } = self.view(players, team);
        let aim = FieldOfView::original(self.laid_out_for(players), team).aim;
        FieldOfView { width, height, aim: if self.dashboard == Dashboard::Overlay { aim + OVERLAY_AIM } else { aim } }
    }

    /// The row of a view on which the middle of the original's view falls.
    pub(crate) fn middle_row(self, players: Players, team: Team) -> i32 {
        let moved = if self.dashboard == Dashboard::Overlay { OVERLAY_AIM.y.int() } else { 0 };
        self.view(players, team).height / 2 + moved
    }
}

impl From<Viewport> for Rect {
    fn from(Viewport { x, y, width, height }: Viewport) -> Rect {
        Rect { x, y, width, height }
    }
}

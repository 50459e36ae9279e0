//! What this machine wants a picture of, and where on the screen.

use openrf_data::Players;
use openrf_data::math::Fix;
use openrf_sim::Team;
use openrf_sim::view::FieldOfView;

/// Whose camera a picture is taken with, and how much it takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub team: Team,
    /// One of its units is one pixel of the 320x240 screen. It need not be a field that the rules use.
    pub field: FieldOfView,
    /// How far the picture lies from the previous tick (0) to the latest (1), with everything placed to the output
    /// pixel. None shows the latest tick, snapped to whole units as in the reference port.
    pub instant: Option<Fix>,
}

impl Layout {
    pub const fn original(players: Players, team: Team) -> Layout {
        Layout { team, field: FieldOfView::original(players, team), instant: None }
    }

    #[must_use]
    pub const fn at_instant(self, instant: Option<Fix>) -> Layout {
        Layout { instant, ..self }
    }
}

/// A view's place on the 320x240 screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Viewport {
    pub const WHOLE: Viewport = Viewport::original(Players::One, Team::FIRST);
    pub const HALVES: [Viewport; 2] =
        [Viewport::original(Players::Two, Team::FIRST), Viewport::original(Players::Two, Team::SECOND)];

    /// The first team's view is at the top left, and the second's at the top right.
    pub const fn original(players: Players, team: Team) -> Viewport {
        let FieldOfView { width, height, .. } = FieldOfView::original(players, team);
        Viewport { x: if team.0 & 1 == 0 { 0 } else { 320 - width }, y: 0, width, height }
    }
}

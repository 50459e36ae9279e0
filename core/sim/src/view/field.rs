//! The fields of view that the rules fix.

use openrf_data::Players;
use openrf_data::math::Vec3;

use crate::{Rules, Team, World};

/// How much of the world a camera takes in: a window that faces the eye at the focal length, measured in the world's
/// own units, of which a cell has 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldOfView {
    pub width: i32,
    pub height: i32,
    /// From the point on the ground in the middle of the window to the point that the camera follows.
    pub aim: Vec3,
}

impl FieldOfView {
    /// What a player saw in 1996. With two players each had about half, and looked away from the other's side.
    pub const fn original(players: Players, team: Team) -> FieldOfView {
        match (players, team.0 & 1) {
            (Players::One, _) => FieldOfView { width: 320, height: 152, aim: Vec3::pixels(0, 12, 0) },
            (Players::Two, 0) => FieldOfView { width: 156, height: 149, aim: Vec3::pixels(8, 12, 0) },
            (Players::Two, _) => FieldOfView { width: 156, height: 149, aim: Vec3::pixels(-8, 12, 0) },
        }
    }

    /// Whether it has the size of one of the fields of 1996.
    pub fn is_original_size(self) -> bool {
        let originals = [Players::One, Players::Two].map(|players| FieldOfView::original(players, Team::FIRST));
        originals.iter().any(|original| (original.width, original.height) == (self.width, self.height))
    }
}

impl World {
    /// Within it towers wake, and turrets stay awake and count as in view. A wider one would make the game harder.
    pub fn waking_field(&self, team: Team) -> FieldOfView {
        FieldOfView::original(self.players, team)
    }

    /// Within it soldiers, drones, wrecks, debris and remains count as seen, and so do not vanish.
    pub fn keeping_field(&self, team: Team) -> KeepingField {
        let original = FieldOfView::original(self.players, team);
        match self.rules {
            Rules::Reference => KeepingField::Waking,
            Rules::Original => KeepingField::Around(FieldOfView { width: 428, height: 240, ..original }, WIDE_MARGIN),
        }
    }
}

/// In world units. It covers a picture that is aimed a little elsewhere, and the reach of a model from its origin.
const WIDE_MARGIN: i32 = 144;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeepingField {
    /// What the reference port would draw in the waking field.
    Waking,
    /// All that is within a margin of the widest picture that any option can show, so that nothing vanishes in sight.
    Around(FieldOfView, i32),
}

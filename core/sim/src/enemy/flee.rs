//! How a soldier runs away, and gets round what is in his way.

use super::soldier::{Bumps, Pose, STANDING, State, THROWING_RANGE, Then};
use crate::prelude::*;

impl Sim<'_> {
    pub(super) fn flee(&mut self, slot: Slot, target: Slot) -> Then {
        let swerve = Angle::from_steps(self.soldier(slot).swerve.into());
        let away = (self.position(slot).bearing(self.position(target)) + Angle::HALF + swerve).wrapped();
        let is_wet = self.water_under(slot) != Water::Dry;
        let stepped = self.step_towards(slot, away);
        let detoured = match self.contacts.soldier {
            Bumps { cell: Some(cell), .. } => self.skirt_scenery(slot, cell, away),
            Bumps { object: Some(other), .. } => self.skirt_object(slot, other, away),
            _ => false,
        };
        let pose = match (stepped || detoured, is_wet) {
            (true, false) => Pose::Walking,
            (true, true) => Pose::Swimming,
            (false, false) => Pose::Standing,
            (false, true) => Pose::Treading,
        };
        self.soldier(slot).pose = pose;
        let cornered = pose == Pose::Standing && self.soldier(slot).frame == STANDING;
        let in_range = self.position(slot).distance(self.position(target)) < THROWING_RANGE;
        if cornered && in_range && self.is_armed_against(slot, target) { Then::Go(State::Throwing) } else { Then::Stop }
    }

    fn step_towards(&mut self, slot: Slot, heading: Angle) -> bool {
        self.body_mut(slot).heading = heading;
        self.soldier(slot).swerve = 0;
        self.contacts.soldier = Bumps::default();
        self.move_by(slot, heading.direction() * (self.program().enemies.soldier.walking_speed * self.dt()))
    }

    /// He follows whichever wall he is beside. The second test uses the box of whatever stopped the first try.
    fn skirt_scenery(&mut self, slot: Slot, cell: CellId, away: Angle) -> bool {
        let Some(wall) = self.contacts.latest.map(|hit| hit.other) else { return false };
        let centre = cell.centre() + wall.offset;
        let north_or_south = if away >= Angle::WEST || away < Angle::EAST { Angle::NORTH } else { Angle::SOUTH };
        if !(wall.bounds.west..=wall.bounds.east).contains(&(self.position(slot).x - centre.x))
            && self.step_towards(slot, north_or_south)
        {
            return true;
        }
        let bounds = self.contacts.latest.map_or(wall.bounds, |hit| hit.other.bounds);
        let east_or_west = if away < Angle::SOUTH { Angle::EAST } else { Angle::WEST };
        !(bounds.north..=bounds.south).contains(&(self.position(slot).y - centre.y))
            && self.step_towards(slot, east_or_west)
    }

    fn skirt_object(&mut self, slot: Slot, other: Slot, away: Angle) -> bool {
        let bearing = self.position(slot).bearing(self.position(other));
        [Angle::SOUTH, Angle::WEST, Angle::EAST]
            .into_iter()
            .map(|turn| (bearing + turn).wrapped())
            .any(|way| !(Angle::EAST..=Angle::WEST).contains(&(away - way).wrapped()) && self.step_towards(slot, way))
    }
}

//! How a soldier runs away, and gets round what is in his way.

use openrf_data::math::Angle;

use super::{Bumps, KEY, Pose, STANDING, State, THROWING_RANGE, Transition, can_attack};
use crate::Context;
use crate::collision::Water;
use crate::world::{CellId, Slot};

pub(super) fn update(cx: &mut Context, slot: Slot, target: Slot) -> Transition {
    let swerve = Angle::from_steps(cx.soldier_mut(KEY, slot).swerve.into());
    let away = (cx.position(slot).bearing(cx.position(target)) + Angle::HALF + swerve).wrapped();
    let is_wet = cx.water_under(slot) != Water::Dry;
    let stepped = step_towards(cx, slot, away);
    let detoured = match *cx.bumps_mut(KEY) {
        Bumps { cell: Some(cell), .. } => skirt_scenery(cx, slot, cell, away),
        Bumps { object: Some(other), .. } => skirt_object(cx, slot, other, away),
        _ => false,
    };
    let pose = match (stepped || detoured, is_wet) {
        (true, false) => Pose::Walking,
        (true, true) => Pose::Swimming,
        (false, false) => Pose::Standing,
        (false, true) => Pose::Treading,
    };
    cx.soldier_mut(KEY, slot).pose = pose;
    let cornered = pose == Pose::Standing && cx.soldier_mut(KEY, slot).frame == STANDING;
    let in_range = cx.position(slot).distance(cx.position(target)) < THROWING_RANGE;
    if cornered && in_range && can_attack(cx, slot, target) {
        Transition::Go(State::Throwing)
    } else {
        Transition::Stop
    }
}

fn step_towards(cx: &mut Context, slot: Slot, heading: Angle) -> bool {
    cx.body_mut(slot).heading = heading;
    cx.soldier_mut(KEY, slot).swerve = 0;
    *cx.bumps_mut(KEY) = Bumps::default();
    cx.move_by(slot, heading.direction() * (cx.program().enemies.soldier.walking_speed * cx.dt()))
}

/// He follows whichever wall he is beside. The second test uses the box of whatever stopped the first try.
fn skirt_scenery(cx: &mut Context, slot: Slot, cell: CellId, away: Angle) -> bool {
    let Some(wall) = cx.latest_hit().map(|hit| hit.other) else { return false };
    let centre = cell.centre() + wall.offset;
    let north_or_south = if away >= Angle::WEST || away < Angle::EAST { Angle::NORTH } else { Angle::SOUTH };
    if !(wall.bounds.west..=wall.bounds.east).contains(&(cx.position(slot).x - centre.x))
        && step_towards(cx, slot, north_or_south)
    {
        return true;
    }
    let bounds = cx.latest_hit().map_or(wall.bounds, |hit| hit.other.bounds);
    let east_or_west = if away < Angle::SOUTH { Angle::EAST } else { Angle::WEST };
    !(bounds.north..=bounds.south).contains(&(cx.position(slot).y - centre.y)) && step_towards(cx, slot, east_or_west)
}

fn skirt_object(cx: &mut Context, slot: Slot, other: Slot, away: Angle) -> bool {
    let bearing = cx.position(slot).bearing(cx.position(other));
    [Angle::SOUTH, Angle::WEST, Angle::EAST]
        .into_iter()
        .map(|turn| (bearing + turn).wrapped())
        .any(|way| !(Angle::EAST..=Angle::WEST).contains(&(away - way).wrapped()) && step_towards(cx, slot, way))
}

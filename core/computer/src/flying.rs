//! Carrying out an errand by helicopter.

use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::InputWord;
use openrf_sim::enemy::turret::TURRET_RANGE;

use crate::Computer;
use crate::chores::Job;
use crate::errand::{Errand, post};
use crate::own_vehicle::{OwnVehicle, size, turn_between};

/// How far ahead bullets and missiles come down to the height of a wall, and missiles to the ground.
const BULLET_RANGE: Fix = Fix::from_int(58);
const MISSILE_RANGE: Fix = Fix::from_int(72);
const MISSILE_GROUND_RANGE: Fix = Fix::from_int(80);
/// Twice the rate at which it can count on slowing down.
const BRAKING: Fix = Fix(0xa00);
/// How fast a shot at the ground covers it.
const SHOT_PACE: Fix = Fix(0x2_6000);
const DOGFIGHT_RANGE: Fix = Fix::from_int(200);

impl Computer {
    pub(crate) fn fly(&mut self, own: &OwnVehicle) -> InputWord {
        let look = own.look;
        let position = own.position();
        let enemy = look.enemy(position).filter(|_| own.rounds() > 0);
        let is_provoked = self.style.quarrelsome && own.is_under_attack();
        let is_near = |enemy| position.distance(look.world.pool[enemy].position) < Fix::from_int(260);
        if matches!(self.errand, None | Some(Errand::Defend | Errand::Survey | Errand::LookAround))
            || enemy.is_some_and(is_near) && is_provoked
        {
            self.recovery.note_progress(own);
        }
        match (self.errand, enemy) {
            (Some(Errand::Home), _) => go_home(own),
            (Some(Errand::Defend), Some(enemy)) => attack_vehicle(own, enemy),
            (_, Some(enemy)) if is_provoked && is_near(enemy) => attack_vehicle(own, enemy),
            (Some(Errand::Defend), None) => own.approach(post(look, position), Fix::from_int(40)),
            (Some(Errand::Demolish(Some(chore))), _) => {
                // It flies past turrets that cover neither it nor its target for long.
                let is_working = position.distance(chore.cell.centre()) < TURRET_RANGE;
                let threats =
                    look.turrets().filter(|turret| is_working && turret.centre().distance(position) < TURRET_RANGE);
                let turret = threats.min_by_key(|turret| turret.centre().distance(position)).filter(|_| {
                    chore.job != Job::Disarm || position.distance(chore.cell.centre()) > Fix::from_int(110)
                });
                let (cell, point) = turret.map_or((chore.cell, chore.aim_point(look)), |cell| (cell, cell.centre()));
                let is_mine = turret.is_none() && chore.job == Job::Demine;
                if position.distance(point) < Fix::from_int(110) {
                    self.watch_target(own, cell);
                }
                let is_collapsing = !is_mine && look.world.grid[cell].hit_points() == 0;
                strike(own, point, true, if is_mine { MISSILE_GROUND_RANGE } else { MISSILE_RANGE }, !is_collapsing)
            }
            (Some(Errand::Explore(Some(place))), _) => {
                if position.distance(place.centre()) < Fix::from_int(48) {
                    self.take_on(Errand::LookAround, own.now());
                }
                own.approach(place.centre(), Fix::ZERO)
            }
            _ => own.halt(),
        }
    }
}

impl OwnVehicle<'_> {
    /// Faces a point, and comes to a hover so far from it.
    fn approach(&self, point: Vec3, stand_off: Fix) -> InputWord {
        let heading = self.heading_to(point);
        let distance = self.position().distance(point);
        let gap = distance - stand_off;
        let is_facing = size(turn_between(self.body.heading, heading)) < Angle::from_steps(6);
        let speed = (gap.abs() * BRAKING).sqrt();
        let share = match gap {
            _ if gap.abs() < Fix::from_int(4) || !is_facing && distance < Fix::from_int(240) => Fix::ZERO,
            _ if gap < Fix::ZERO => speed / self.spec.reverse_speed,
            _ => speed / self.spec.top_speed,
        };
        self.steer(heading, share.clamp(-Fix::ONE, Fix::ONE))
    }

    fn is_facing(&self, point: Vec3) -> bool {
        size(turn_between(self.body.heading, self.heading_to(point))) < Angle(0x1_8000)
    }

    /// Works the weapons against something in the air, and leaves the flying to the caller.
    pub fn fire_level(&self, point: Vec3, missiles: bool) -> InputWord {
        let fires = self.position().distance(point) < DOGFIGHT_RANGE && self.is_facing(point) && self.may_fire();
        self.select(missiles).unwrap_or(if fires { InputWord::BUTTON_2 } else { InputWord::NONE })
    }

    /// Gives the button that changes weapon, unless the one wanted, or else the one with rounds left, is selected.
    fn select(&self, missiles: bool) -> Option<InputWord> {
        let wanted = missiles == (self.vehicle_state.magazines()[usize::from(missiles)].rounds > 0);
        (wanted != self.vehicle_state.flight().second_weapon() && !self.is_on_pad())
            .then(|| self.tap(InputWord::BUTTON_3))
    }
}

fn go_home(own: &OwnVehicle) -> InputWord {
    let pad = own.look.army().pad.cell.centre();
    if own.is_on_pad() {
        own.halt() | if own.body.speed == Fix::ZERO { own.tap(InputWord::BUTTON_1) } else { InputWord::NONE }
    } else {
        own.approach(pad, Fix::ZERO)
    }
}

/// Fires at a point on the ground.
fn strike(own: &OwnVehicle, point: Vec3, missiles: bool, missile_range: Fix, fires: bool) -> InputWord {
    let has_missiles = own.vehicle_state.flight().second_weapon();
    let range = if has_missiles { missile_range } else { BULLET_RANGE };
    // A missile takes on the helicopter's speed, and then falls further off.
    let reach = if has_missiles { range + own.body.speed.max(Fix::ZERO) * 22 } else { range };
    let is_placed = (own.position().distance(point) - reach).abs() < Fix::from_int(10) && own.is_facing(point);
    let trigger = if fires && is_placed && own.may_fire() { InputWord::BUTTON_1 } else { InputWord::NONE };
    let flight = if own.is_on_pad() && is_placed { InputWord::BUTTON_4 } else { own.approach(point, range) };
    flight | own.select(missiles).unwrap_or(trigger)
}

fn attack_vehicle(own: &OwnVehicle, enemy: openrf_sim::world::Slot) -> InputWord {
    let point = own.lead(enemy, SHOT_PACE);
    if point.z < Fix::from_int(30) {
        let is_armoured = own.look.world.vehicle_kind(enemy) != Some(VehicleKind::Jeep);
        return strike(own, point, is_armoured, MISSILE_GROUND_RANGE, true);
    }
    own.approach(point, Fix::from_int(100)) | own.fire_level(point, true)
}

//! The depth hooks of objects: how a part is posed, and whether and when it is drawn.

use openrf_data::Program;
use openrf_data::math::{Angle, Fix};
use openrf_data::program::model::{DepthHook, Part, PartId, RootModel};

use super::{Actor, Rig, Role};

/// The variant of a rotor that is not yet turning.
pub const RESTING_BLADES: i32 = 4;
const HIT_FLASH: i32 = 2;
const BURNT: i32 = 3;
const GRENADE_FRAMES: i32 = 12;

/// How a part is turned, and which of its pictures it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    pub yaw: Angle,
    pub pitch: Angle,
    pub roll: Angle,
    pub spin: Angle,
    /// Added to the cel of faces that ask for it: a team, a hit flash or a frame.
    pub variant: i32,
}

/// A part that an object shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PosedPart {
    /// The part drawn, which need not be the one that gives the offset.
    pub part: Option<PartId>,
    pub pose: Pose,
    pub bias: Fix,
    /// An index into the actors.
    pub owner: u16,
    /// It is drawn at once, in the middle of the floor.
    pub sunken: bool,
}

/// What the hooks read.
pub struct DepthHooks<'a> {
    pub program: &'a Program,
    pub actors: &'a [Actor],
    pub now: u32,
    /// The ground here hides the lift.
    pub pad_closed: bool,
}

impl PosedPart {
    /// As without a hook.
    pub(super) fn plain(actor: &Actor, owner: u16, part: Option<PartId>, part_bias: Fix) -> PosedPart {
        let pose = Pose { yaw: actor.heading, pitch: actor.pitch, variant: actor.team, ..Pose::default() };
        PosedPart { part, pose, bias: part_bias + actor.bias, owner, sunken: false }
    }
}

impl DepthHooks<'_> {
    /// None if the hook drops the part.
    pub(super) fn run(&self, owner: u16, id: PartId, part: &Part) -> Option<PosedPart> {
        let actor = &self.actors[usize::from(owner)];
        let mut posed = PosedPart::plain(actor, owner, Some(id), part.bias);
        let Some(hook) = part.depth else { return Some(posed) };
        if sorts_with_first_part(hook) {
            posed.bias = actor.model.map_or(part, |first| self.program.part(first)).bias + actor.bias;
        }
        let pose = &mut posed.pose;
        let rig = actor.rig().copied().unwrap_or_default();
        let flash = if actor.live().is_some() && rig.flash_end >= self.now { HIT_FLASH } else { actor.team };
        pose.pitch = Angle::ZERO;
        match hook {
            DepthHook::Hidden | DepthHook::RuinedPlanter | DepthHook::TowerGun => pose.pitch = actor.pitch,
            DepthHook::GroundVehicle => pose.variant = flash,
            DepthHook::Helicopter => *pose = Pose { variant: flash, ..banked(actor) },
            DepthHook::FlatWreck => {}
            DepthHook::BurntBody => {
                pose.pitch = actor.body_pitch();
                pose.variant = actor.team + BURNT;
            }
            DepthHook::Rotor if actor.live().is_some() => {
                *pose = Pose { spin: rig.rotor_angle(), variant: rotor_variant(&rig, 3), ..banked(actor) };
            }
            DepthHook::Rotor => {
                pose.yaw = Angle::from_steps(4 * (actor.id.wrapping_add(self.now) & 15) as i32);
                pose.variant = 0;
            }
            DepthHook::RotorShadow => {
                let Role::HelicopterShadow { parent } = actor.role else { return None };
                let helicopter = &self.actors[usize::from(parent)];
                let rig = helicopter.live()?;
                pose.yaw = rig.rotor_angle();
                pose.variant = rotor_variant(rig, 2);
                posed.bias = part.bias + helicopter.bias;
                posed.owner = parent;
            }
            DepthHook::JeepWake if actor.live().is_some() && rig.boat_blend() != Fix::ZERO => {
                pose.variant = boat_wake_frame(rig.wading);
                posed.part = Some(self.program.root(RootModel::BoatWake)?);
            }
            DepthHook::Wake | DepthHook::JeepWake => pose.variant = rig.wading.int(),
            DepthHook::SinkingVehicle => {
                let (depth, frames) = (-actor.position.z.int(), rig.sink_depth.int());
                if !(0..frames).contains(&depth) {
                    return None;
                }
                pose.variant = if actor.team == 0 { depth } else { depth + frames };
            }
            DepthHook::Ripples => {
                pose.variant = self.program.models.hooks.ripple_frames[(self.now as usize & 30) >> 1].into();
            }
            DepthHook::Lift if self.pad_closed => return None,
            DepthHook::Lift => posed.sunken = true,
            DepthHook::Rocket => {
                pose.pitch = actor.pitch;
                pose.variant = actor.progress.int();
            }
            DepthHook::Explosion => {
                pose.variant = 0;
                posed.bias = actor.bias;
            }
            DepthHook::Grenade if matches!(actor.role, Role::Shadow | Role::HelicopterShadow { .. }) => {
                pose.variant = 0
            }
            DepthHook::Grenade => {
                pose.variant = actor.progress.int() + if actor.team == 0 { 0 } else { GRENADE_FRAMES }
            }
        }
        Some(posed)
    }
}

fn sorts_with_first_part(hook: DepthHook) -> bool {
    use DepthHook::{Grenade, JeepWake, Lift, Ripples, Rocket, SinkingVehicle, Wake};
    matches!(hook, Wake | JeepWake | SinkingVehicle | Ripples | Lift | Rocket | Grenade)
}

/// Only a helicopter that still flies leans.
fn banked(actor: &Actor) -> Pose {
    let (pitch, roll) = actor.live().map(|rig| (actor.body_pitch().wrapped(), rig.bank.wrapped())).unwrap_or_default();
    Pose { yaw: actor.heading, pitch, roll, ..Pose::default() }
}

fn rotor_variant(rig: &Rig, fastest: i32) -> i32 {
    if rig.spin_up() < Fix::ONE { RESTING_BLADES } else { (rig.rotor_speed().int() - 1).clamp(0, fastest) }
}

/// Stretches the 13 frames of a wake over the 18 of a boat's.
fn boat_wake_frame(wading: Fix) -> i32 {
    let (start, full) = (Fix::from_int(4), Fix::from_int(8));
    if wading >= full {
        ((wading - full) * Fix(0x1_9999) + Fix::from_int(10)).int().min(17)
    } else if wading > start {
        ((wading - start) * Fix(0x1_8000) + start).int()
    } else {
        wading.int()
    }
}

#[cfg(test)]
mod tests {
    use openrf_data::math::Vec3;

    use super::*;

    const NOW: u32 = 100;
    const HEADING: Angle = Angle::from_steps(5);
    const BOAT_WAKE: PartId = PartId(7);

    /// Poses the second part of the last actor's model. Biases are 1 for the first part, 2 for it and 16 for the object.
    fn run_on_last(hook: Option<DepthHook>, actors: &[Actor], pad_closed: bool) -> Option<PosedPart> {
        let mut program = Program::default();
        program.models.parts = vec![Part { bias: Fix(1), ..Part::default() }];
        program.models.roots = vec![Some(BOAT_WAKE); RootModel::COUNT];
        program.models.hooks.ripple_frames = std::array::from_fn(|frame| -(frame as i8));
        let part = Part { depth: hook, bias: Fix(2), ..Part::default() };
        DepthHooks { program: &program, actors, now: NOW, pad_closed }.run(actors.len() as u16 - 1, PartId(1), &part)
    }

    fn run(hook: DepthHook, actor: Actor) -> Option<PosedPart> {
        run_on_last(Some(hook), &[actor], false)
    }

    /// Pitch, variant and bias.
    fn outcome(hook: DepthHook, actor: Actor) -> (i32, i32, i32) {
        let posed = run(hook, actor).unwrap();
        (posed.pose.pitch.0, posed.pose.variant, posed.bias.0)
    }

    fn actor(role: Role) -> Actor {
        let (model, progress) = (Some(PartId(0)), Fix(0x5_8000));
        Actor {
            id: 3,
            model,
            heading: HEADING,
            pitch: Angle(77),
            bias: Fix(16),
            team: 1,
            progress,
            role,
            ..Actor::default()
        }
    }

    fn vehicle(rig: Rig) -> Actor {
        actor(Role::Vehicle { rig, body_pitch: Angle(-9) })
    }

    fn wreck(rig: Rig) -> Actor {
        actor(Role::Wreck { rig, body_pitch: Angle(-9) })
    }

    #[test]
    fn without_an_object_hook_a_part_takes_its_owners_pose() {
        let pose = Pose { yaw: HEADING, pitch: Angle(77), variant: 1, ..Pose::default() };
        for hook in [None, Some(DepthHook::Hidden), Some(DepthHook::TowerGun)] {
            let expected = PosedPart { part: Some(PartId(1)), pose, bias: Fix(18), owner: 0, sunken: false };
            assert_eq!(run_on_last(hook, &[actor(Role::Turret)], true), Some(expected));
        }
    }

    #[test]
    fn vehicles_flash_and_wrecks_burn() {
        let flashing = |flash_end| Rig { flash_end, bank: Angle(-1), ..Rig::default() };
        assert_eq!(outcome(DepthHook::GroundVehicle, vehicle(flashing(NOW))), (0, 2, 18));
        assert_eq!(outcome(DepthHook::GroundVehicle, vehicle(flashing(NOW - 1))), (0, 1, 18));
        assert_eq!(outcome(DepthHook::Helicopter, vehicle(flashing(NOW))), (0x3f_fff7, 2, 18));
        assert_eq!(run(DepthHook::Helicopter, vehicle(flashing(0))).unwrap().pose.roll, Angle(0x3f_ffff));
        for hook in [DepthHook::GroundVehicle, DepthHook::Helicopter, DepthHook::FlatWreck] {
            assert_eq!(outcome(hook, wreck(flashing(NOW))), (0, 1, 18));
        }
        assert_eq!(outcome(DepthHook::BurntBody, wreck(flashing(NOW))), (-9, 4, 18));
    }

    #[test]
    fn a_floating_jeep_swaps_its_wake_for_the_boats() {
        let wading = [0x3_0000, 0x4_0000, 0x6_0000, 0x7_ffff, 0x8_0000, 0xa_0000, 0xd_0000, 0xe_0000];
        for (wading, frame) in wading.map(Fix).into_iter().zip([3, 4, 7, 9, 10, 13, 17, 17]) {
            let jeep = |blend| vehicle(Rig { wading, words: [0, blend, 0], ..Rig::default() });
            assert_eq!(outcome(DepthHook::JeepWake, jeep(1)), (0, frame, 17));
            assert_eq!(outcome(DepthHook::JeepWake, jeep(0)), (0, wading.int(), 17));
            assert_eq!(outcome(DepthHook::Wake, jeep(1)), (0, wading.int(), 17));
            assert_eq!(
                [0, 1].map(|blend| run(DepthHook::JeepWake, jeep(blend)).unwrap().part),
                [PartId(1), BOAT_WAKE].map(Some)
            );
        }
    }

    /// The retail jeep's second team seems to have its art one cel later than this.
    #[test]
    fn a_sinking_vehicle_shows_its_depth_until_it_is_under() {
        let variant = |z, team| {
            let sinking = vehicle(Rig { sink_depth: Fix::from_int(13), ..Rig::default() });
            run(DepthHook::SinkingVehicle, Actor { position: Vec3::pixels(0, 0, z), team, ..sinking })
                .map(|s| s.pose.variant)
        };
        assert_eq!([1, 0, -12, -13].map(|z| variant(z, 0)), [None, Some(0), Some(12), None]);
        assert_eq!(variant(-2, 1), Some(15));
    }

    #[test]
    fn rotors_and_their_shadows_follow_the_rotor_speed() {
        for (spin_up, speed, rotor, shadow) in
            [(0xffff, 4, 4, 4), (0x1_0000, 0, 0, 0), (0x1_0000, 4, 3, 2), (0x1_0000, 2, 1, 1)]
        {
            let helicopter = vehicle(Rig { words: [spin_up, 0x1234, speed << 16], ..Rig::default() });
            let pose = run(DepthHook::Rotor, helicopter).unwrap().pose;
            assert_eq!(
                (pose.yaw, pose.spin, pose.pitch, pose.variant),
                (HEADING, Angle(0x1234), Angle(0x3f_fff7), rotor)
            );
            let posed = run_on_last(
                Some(DepthHook::RotorShadow),
                &[helicopter, helicopter.shadow(PartId(0), Vec3::ZERO, 0)],
                false,
            )
            .unwrap();
            assert_eq!(
                (posed.pose.yaw, posed.pose.variant, posed.owner, posed.bias),
                (Angle(0x1234), shadow, 0, Fix(18))
            );
        }
        let falling = run(DepthHook::Rotor, wreck(Rig::default())).unwrap();
        assert_eq!(falling.pose, Pose { yaw: Angle(7 << 18), ..Pose::default() });
        assert_eq!(run(DepthHook::RotorShadow, vehicle(Rig::default())), None);
    }

    #[test]
    fn shots_and_ripples_are_animated() {
        assert_eq!(outcome(DepthHook::Rocket, actor(Role::Plain)), (77, 5, 17));
        assert_eq!(outcome(DepthHook::Grenade, actor(Role::Plain)), (0, 17, 17));
        assert_eq!(outcome(DepthHook::Grenade, Actor { team: 0, ..actor(Role::Plain) }), (0, 5, 17));
        assert_eq!(outcome(DepthHook::Grenade, actor(Role::Shadow)), (0, 0, 17));
        assert_eq!(outcome(DepthHook::Grenade, actor(Role::HelicopterShadow { parent: 0 })), (0, 0, 17));
        assert_eq!(outcome(DepthHook::Ripples, actor(Role::Plain)), (0, -2, 17));
    }

    #[test]
    fn the_explosion_hook_leaves_a_part_level_and_sorts_it_by_its_owner_alone() {
        let pose = Pose { yaw: HEADING, ..Pose::default() };
        let expected = PosedPart { part: Some(PartId(1)), pose, bias: Fix(16), owner: 0, sunken: false };
        assert_eq!(run(DepthHook::Explosion, actor(Role::Plain)), Some(expected));
    }

    #[test]
    fn the_lift_is_sunken_or_hidden() {
        assert!(run(DepthHook::Lift, actor(Role::Plain)).unwrap().sunken);
        assert_eq!(run_on_last(Some(DepthHook::Lift), &[actor(Role::Plain)], true), None);
    }
}

//! Models, and the data that their draw hooks use.

use super::image::At;
use super::reader::{Hooks, Reader};
use crate::program::model::{DepthHook, DrawHook, FaceOrder, HookData, Models, Part, PartId, RootModel};

/// The retail program has 188.
const MAX_PARTS: usize = 1024;
const MAX_CHAIN: usize = 16;
const MAX_VERTICES: i32 = 256;
const MAX_FACES: i32 = 256;
const MAX_ORDER_LIST: usize = 64;
const HELICOPTER_VERTICES: u8 = 44;
/// The fields before the geometry, which are all that the simulation reads.
const HEAD_SIZE: usize = 0x2c;
const CULLED_SIZE: usize = 0x44;

/// In the order of [`RootModel`], up to the pseudo parts.
pub(super) const ROOTS: [&str; RootModel::Explosion as usize] = [
    "model_soldier",
    "model_soldier_swimming",
    "model_soldier_dead",
    "model_submarine",
    "model_turret",
    "model_large_turret",
    "model_gate_in_east_west_wall",
    "model_gate_in_north_south_wall",
    "model_lift",
    "model_mine_arming",
    "model_mine_armed",
    "model_grenade",
    "model_grenade_shadow",
    "model_tank_turret",
    "model_jeep_afloat",
    "model_boat_wake",
    "model_flag_carried",
    "model_flag_standing",
    "model_rotor_blade",
    "model_helicopter",
    "model_rotor_blade_shadow",
    "model_helicopter_shadow_fast",
    "model_helicopter_shadow",
    "model_ground_flash_0",
    "model_ground_flash_1",
    "model_drone",
    "model_drone_shadow",
];
/// Records with nothing to draw, of which only the shape and the radius mean anything.
const PSEUDO_PARTS: [&str; 3] = ["pseudo_explosion", "pseudo_debris", "pseudo_remains"];

const DRAW_HOOKS: &Hooks<DrawHook> = &[
    ("draw_fixed", DrawHook::Fixed),
    ("draw_turned", DrawHook::Turned),
    ("draw_pitched", DrawHook::Pitched),
    ("draw_banked", DrawHook::Banked),
    ("draw_leaning", DrawHook::Leaning),
    ("draw_building", DrawHook::Building),
    ("draw_gate_west", DrawHook::GateWest),
    ("draw_gate_east", DrawHook::GateEast),
    ("draw_gate_north", DrawHook::GateNorth),
    ("draw_gate_south", DrawHook::GateSouth),
    ("draw_tank", DrawHook::Tank),
    ("draw_msv", DrawHook::Msv),
    ("draw_jeep", DrawHook::Jeep),
    ("draw_jeep_wake", DrawHook::JeepWake),
    ("draw_helicopter", DrawHook::Helicopter),
    ("draw_rotor", DrawHook::Rotor),
    ("draw_rotor_shadow", DrawHook::RotorShadow),
    ("draw_helicopter_shadow", DrawHook::HelicopterShadow),
    ("draw_lift_shaft", DrawHook::LiftShaft),
    ("draw_lift_platform", DrawHook::LiftPlatform),
    ("draw_lift_doors", DrawHook::LiftDoors),
    ("draw_soldier", DrawHook::Soldier),
    ("draw_soldier_swimming", DrawHook::SoldierSwimming),
    ("draw_flag_standing", DrawHook::FlagStanding),
    ("draw_flag_carried", DrawHook::FlagCarried),
    ("draw_drone", DrawHook::Drone),
    ("draw_drone_shadow", DrawHook::DroneShadow),
    ("draw_submarine", DrawHook::Submarine),
    ("draw_ammunition_store", DrawHook::Fixed),
    ("draw_ruined_bush", DrawHook::Fixed),
    ("draw_felled_tree", DrawHook::Fixed),
    ("draw_ruined_watchtower", DrawHook::Fixed),
    ("draw_ruined_fuel_tank", DrawHook::Fixed),
];

const DEPTH_HOOKS: &Hooks<DepthHook> = &[
    ("depth_hidden", DepthHook::Hidden),
    ("depth_ruined_planter", DepthHook::RuinedPlanter),
    ("depth_tower_gun", DepthHook::TowerGun),
    ("depth_ground_vehicle", DepthHook::GroundVehicle),
    ("depth_helicopter", DepthHook::Helicopter),
    ("depth_flat_wreck", DepthHook::FlatWreck),
    ("depth_burnt_body", DepthHook::BurntBody),
    ("depth_wake", DepthHook::Wake),
    ("depth_jeep_wake", DepthHook::JeepWake),
    ("depth_sinking_vehicle", DepthHook::SinkingVehicle),
    ("depth_ripples", DepthHook::Ripples),
    ("depth_rotor", DepthHook::Rotor),
    ("depth_rotor_shadow", DepthHook::RotorShadow),
    ("depth_lift", DepthHook::Lift),
    ("depth_rocket", DepthHook::Rocket),
    ("depth_grenade", DepthHook::Grenade),
    ("depth_explosion", DepthHook::Explosion),
];

impl Reader<'_> {
    /// Leaves the list of parts empty, as other tables may yet add to it.
    pub(super) fn models(&mut self) -> Models {
        let roots = ROOTS.iter().chain(&PSEUDO_PARTS).map(|name| self.model(self.root(name))).collect();
        Models { parts: Vec::new(), roots, hooks: self.hook_data() }
    }

    /// The model that a table's pointer names.
    pub(super) fn model(&mut self, at: At) -> Option<PartId> {
        if at.is_null() { None } else { self.load_part(at, &mut Vec::new()) }
    }

    /// A part that the game can do without, so that nothing about it is worth a warning. It is only ever drawn, and
    /// alone: its shape and its successor are not read.
    pub(super) fn optional_part(&mut self, at: At) -> Option<PartId> {
        let mut part = Part { draw: self.draw_hook(at)?, ..self.head(at) };
        read_geometry(at, &mut part).filter(|()| !part.is_empty())?;
        // Not under its address, or a table that points there would get it without its shape.
        self.parts.records.push(part);
        Some(PartId(self.parts.records.len() as u16 - 1))
    }

    /// `chain` holds the addresses of the unfinished parts that lead here. A part is numbered after its successor, so
    /// that no chain can come round to itself.
    fn load_part(&mut self, at: At, chain: &mut Vec<u32>) -> Option<PartId> {
        if let Some(number) = self.parts.number(at) {
            return Some(PartId(number));
        }
        if self.parts.records.len() + chain.len() >= MAX_PARTS {
            self.flaw(format_args!("the models have more than {MAX_PARTS} parts"));
            return None;
        }
        let part = match self.draw_hook(at) {
            Some(draw) => self.part(at, draw, chain),
            None => self.stand_in(at),
        };
        Some(PartId(self.parts.add(at, part)))
    }

    fn is_pseudo(&self, at: At) -> bool {
        PSEUDO_PARTS.iter().any(|name| self.is_root(at, name))
    }

    pub(super) fn is_part(&self, at: At) -> bool {
        self.draw_hook(at).is_some()
    }

    /// How the part here is drawn; `None` if this is no part.
    fn draw_hook(&self, at: At) -> Option<DrawHook> {
        let plausible = !self.is_pseudo(at)
            && at.address.is_multiple_of(4)
            && at.holds(CULLED_SIZE)
            && (0..=MAX_VERTICES).contains(&at.i32(0x2c))
            // A part without vertices may be too short to have a count of faces.
            && (at.i32(0x2c) == 0 || (-1..=MAX_FACES).contains(&at.i32(0x34)));
        plausible.then(|| self.hook(at.get(0), DRAW_HOOKS)).flatten()
    }

    /// What stands for a record that cannot be drawn. It may still be collided with.
    fn stand_in(&mut self, at: At) -> Part {
        if self.is_pseudo(at) {
            return Part { shape: self.shape(at.follow(8)), radius: at.get(0x0c), ..Part::default() };
        }
        self.warn(format_args!("there is no model at {:#x}", at.address));
        if at.holds(HEAD_SIZE) {
            Part { shape: self.shape_if_any(at.follow(8)), ..self.head(at) }
        } else {
            Part::default()
        }
    }

    fn head(&self, at: At) -> Part {
        Part {
            is_factory: self.is_root(at.follow(8), "shape_factory"),
            radius: at.get(0x0c),
            on_ground: at.u8(0x10) & 0x10 != 0,
            door_side: at.get(0x12),
            offset: at.get(0x14),
            bias: at.get(0x20),
            depth: self.hook(at.get(0x24), DEPTH_HOOKS),
            jittered: self.addresses.is_hook("position_jitter", at.get(0x28)),
            ..Part::default()
        }
    }

    fn part(&mut self, at: At, draw: DrawHook, chain: &mut Vec<u32>) -> Part {
        let mut part = Part { draw, shape: self.shape(at.follow(8)), ..self.head(at) };
        // The record of a part without vertices may end here, with other data where its pointers would be.
        if at.i32(0x2c) == 0 {
            return part;
        }
        if read_geometry(at, &mut part).is_none() {
            self.warn(format_args!("the model at {:#x} leads outside the program", at.address));
            return part;
        }
        chain.push(at.address);
        part.next = self.next_part(at.follow(4), chain);
        chain.pop();
        part
    }

    fn next_part(&mut self, at: At, chain: &mut Vec<u32>) -> Option<PartId> {
        self.draw_hook(at)?;
        if !chain.contains(&at.address) && chain.len() < MAX_CHAIN {
            // The tail may have been loaded before, at any length.
            let next = self.load_part(at, chain)?;
            let tail = std::iter::successors(Some(next), |id| self.parts.records[usize::from(id.0)].next);
            if tail.count() < MAX_CHAIN {
                return Some(next);
            }
        }
        self.warn(format_args!("the model that leads to {:#x} is endless or has too many parts", at.address));
        None
    }

    fn hook_data(&self) -> HookData {
        let tail: [i8; 9] = self.root("helicopter_tail_indices").table(4, |at| at.get(0));
        let tail = tail.into_iter().map_while(|vertex| u8::try_from(vertex).ok());
        HookData {
            soldier_faces: [self.value("soldier_faces_team_0"), self.value("soldier_faces_team_1")],
            lift_strip: self.value("lift_strip_vertices"),
            roof_cel_offsets: self.value("roof_cel_offsets"),
            house_cels: self.value("house_cels"),
            factory_cels: self.value("factory_cels"),
            ripple_frames: self.value("ripple_frames"),
            tank_barrel: self.value("tank_barrel_vertices"),
            msv_launcher: self.value("msv_launcher_vertices"),
            boat_initial: self.value("boat_initial_vertices"),
            boat_full_scale: self.value("boat_full_scale_vertices"),
            jeep_wheel_folds: self.value("jeep_wheel_folds"),
            rotor_wide: self.value("rotor_wide_vertices"),
            rotor_widest: self.value("rotor_widest_vertices"),
            rotor_shadow_wide: self.value("rotor_shadow_wide_vertices"),
            helicopter_tail: tail.filter(|&vertex| vertex < HELICOPTER_VERTICES).collect(),
            drone_guns: self.value("drone_gun_vertices"),
            drone_rotor: self.value("drone_rotor_vertices"),
        }
    }
}

/// Gives `part` its vertices and faces, unless some of them lie outside the image.
fn read_geometry(at: At, part: &mut Part) -> Option<()> {
    let vertices = at.follow(0x30).list(at.u32(0x2c) as usize)?;
    let (face_count, order) = match at.i32(0x34) {
        count @ 1.. => (count as usize, FaceOrder::Culled),
        word => {
            let mut lists: [Vec<u8>; 8] = Default::default();
            for (list, pointer) in lists.iter_mut().zip(at.plus(0x3c).list::<u32>(8)?) {
                *list = order_list(at.to(pointer))?;
            }
            // Nothing stores the count. A list may leave faces out, and the next part's faces follow without a gap.
            let count = lists.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
            (count, FaceOrder::Ordered { lists, sheds_debris: word == 0 })
        }
    };
    (part.faces, part.vertices, part.order) = (at.follow(0x38).list(face_count)?, vertices, order);
    Some(())
}

/// Face numbers up to the first negative byte.
fn order_list(at: At) -> Option<Vec<u8>> {
    let list: Vec<u8> = at.rest().iter().copied().take(MAX_ORDER_LIST).take_while(|&face| face < 0x80).collect();
    (at.is_null() || at.holds((list.len() + 1).min(MAX_ORDER_LIST))).then_some(list)
}

//! The draw hooks of soldiers, flags, the drone and the submarine.

use openrf_data::math::Angle;
use openrf_data::program::model::{DrawHook, Face};
use openrf_scene::Item;
use openrf_sim::Rules;
use openrf_sim::view::{Actor, DRONE_VERTICES, Role, SOLDIER_VERTICES};

use super::CommandWriter;
use super::mesh::{Mesh, Rotation};

const SWIMMER_FRAMES: i32 = 25;
const FLAG_FRAMES: i32 = 13;
/// The camera pitch at which a standing flag is upright. Seen from higher up it leans back.
const UPRIGHT_FLAG_PITCH: i32 = 0x19_0000;
const FIRST_DRONE_ROTOR_VERTEX: usize = 42;

impl CommandWriter<'_> {
    pub(super) fn soldier(&mut self, mesh: &Mesh, item: &mut Item, soldier: &Actor) {
        if mesh.vertices.len() != SOLDIER_VERTICES {
            return self.draw(mesh, item, Rotation::Fixed);
        }
        let octant = (soldier.heading + Angle::from_steps(4)).step() / 8;
        let faces = [(0, [4, 5, 6, 7]), (1, [0, 1, 2, 3])].map(|(number, fixed)| {
            let Face { cel, adds_variant, corners, .. } =
                self.hooks.soldier_faces[usize::from(soldier.team != 0)][octant][number];
            Face { cel, adds_variant, corners: soldier_corners(self.list.rules, corners, fixed), ..Face::default() }
        });
        item.pose.variant = soldier.progress.int();
        self.draw(&mesh.with_faces(&faces), item, Rotation::Fixed);
    }

    pub(super) fn swimmer(&mut self, mesh: &Mesh, item: &mut Item, soldier: &Actor) {
        item.pose.variant = soldier.progress.int() + if item.pose.variant == 0 { 0 } else { SWIMMER_FRAMES };
        self.draw(mesh, item, Rotation::Turned);
    }

    pub(super) fn flag(&mut self, hook: DrawHook, mesh: &Mesh, item: &mut Item, flag: &Actor) {
        item.pose.variant = flag.progress.int() + if flag.team == 0 { 0 } else { FLAG_FRAMES };
        item.pose.yaw = flag.heading;
        item.pose.pitch = Angle(self.list.perspective.pitch.wrapping_sub(UPRIGHT_FLAG_PITCH) >> 3);
        self.draw(mesh, item, if hook == DrawHook::FlagCarried { Rotation::Turned } else { Rotation::Pitched });
    }

    pub(super) fn drone(&mut self, mesh: &mut Mesh, item: &mut Item, drone: &Actor) {
        if mesh.vertices.len() == DRONE_VERTICES {
            // Any other object that has this hook gets the guns and the rotor too.
            let (roll, gun_pitch) = match drone.role {
                Role::Drone { roll, gun_pitch } => (roll, gun_pitch),
                _ => (Angle::ZERO, Angle::ZERO),
            };
            // The rotor only ever sweeps a quarter turn.
            let sweep = Angle::from_steps((drone.id.wrapping_add(self.list.now) & 15) as i32);
            let guns = self.angles().pitch(gun_pitch);
            mesh.replace(0, self.hooks.drone_guns.map(|vertex| vertex * guns));
            mesh.replace(FIRST_DRONE_ROTOR_VERTEX, self.hooks.drone_rotor.map(|vertex| vertex.turned(sweep)));
            item.pose.pitch = drone.pitch;
            item.pose.roll = roll;
        }
        self.draw(mesh, item, Rotation::Banked);
    }

    pub(super) fn submarine(&mut self, mesh: &Mesh, item: &mut Item, submarine: &Actor) {
        item.pose.variant = submarine.progress.int() - 1;
        if item.pose.variant >= 0 {
            self.draw(mesh, item, Rotation::Fixed);
        }
    }
}

/// The retail records mirror a figure that heads west. The reference port ignores their corners, so it looks east.
fn soldier_corners(rules: Rules, stored: [u8; 4], fixed: [u8; 4]) -> [u8; 4] {
    let exist = stored.iter().all(|&corner| usize::from(corner) < SOLDIER_VERTICES);
    if rules == Rules::Original && exist { stored } else { fixed }
}

//! The draw hooks of the tank, the MSV and the jeep.

use openrf_data::cels;
use openrf_data::math::{Angle, Fix, Matrix, Vec3};
use openrf_data::program::model::{Part, RootModel};
use openrf_scene::Item;
use openrf_sim::view::{Actor, JEEP_VERTICES, Rig};

use super::mesh::{Mesh, Rotation};
use super::{CommandWriter, facing};

const FIRST_BARREL_VERTEX: usize = 15;
const FIRST_LAUNCHER_VERTEX: usize = 44;
const FIRST_WHEEL_VERTEX: usize = 36;

pub(super) fn raised<const N: usize>(vertices: [Vec3; N], elevation: Angle, pivot: Vec3) -> [Vec3; N] {
    let matrix = Matrix::exact_pitch(elevation);
    vertices.map(|vertex| vertex * matrix + pivot)
}

/// Wrecks and vehicles on the lift are at rest.
fn live_rig(actor: Option<&Actor>) -> Rig {
    actor.and_then(Actor::live).copied().unwrap_or_default()
}

impl<'a> CommandWriter<'a> {
    pub(super) fn tank(&mut self, hull: &Mesh, item: &Item, actor: Option<&Actor>) {
        self.draw(hull, item, Rotation::Turned);
        let rig = live_rig(actor);
        let mut turret = self.root(RootModel::TankTurret);
        let pivot = self.program.vehicles.tank_barrel_pivot;
        turret.replace(FIRST_BARREL_VERTEX, raised(self.hooks.tank_barrel, rig.elevation, pivot));
        self.draw(&turret, &facing(item, item.pose.yaw + rig.turret_angle()), Rotation::Turned);
    }

    pub(super) fn msv(&mut self, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        if (mesh.vertices.len(), mesh.faces.len()) == (52, 14) {
            let rig = live_rig(actor);
            let mut launcher = self.hooks.msv_launcher;
            let rocket_end = Fix::from_int(-6) - Fix(rig.launcher_counter().min(0));
            (launcher[4].y, launcher[5].y) = (rocket_end, rocket_end);
            mesh.replace(FIRST_LAUNCHER_VERTEX, raised(launcher, rig.elevation, self.program.vehicles.msv_tubes[1]));
            mesh.cels.push((13, cels::MSV_ROCKETS + 2 - rig.launcher_counter().max(0)));
        }
        self.draw(mesh, item, Rotation::Turned);
    }

    pub(super) fn jeep(&mut self, body: &Part, mesh: &mut Mesh<'a>, item: &Item, actor: Option<&Actor>) {
        if let Some(fold) = actor.and_then(|jeep| jeep.wheel_fold(body)) {
            let [upper, lower] = self.hooks.jeep_wheel_folds[fold];
            let edges = [(-upper.x, upper.z), (-lower.x, lower.z), (upper.x, upper.z), (lower.x, lower.z)];
            for (edge, (x, z)) in mesh.vertices[FIRST_WHEEL_VERTEX..].chunks_mut(2).zip(edges) {
                edge.iter_mut().for_each(|vertex| (vertex.x, vertex.z) = (x, z));
            }
            if actor.and_then(|jeep| jeep.boat_scale(body)).is_some() {
                let mut afloat = self.root(RootModel::JeepAfloat);
                afloat.replace(0, mesh.vertices[..JEEP_VERTICES].iter().copied());
                *mesh = afloat;
            }
        }
        if (11..=16).contains(&mesh.faces.len()) {
            // The tread follows x alone, so the tyres stand still on the way north or south.
            let tyre = cels::TYRES + actor.map_or(0, |jeep| jeep.position.x.int() & 3);
            mesh.cels.extend([(9, tyre), (10, tyre)]);
        }
        self.draw(mesh, item, Rotation::Turned);
    }
}

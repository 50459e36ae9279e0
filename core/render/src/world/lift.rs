//! The draw hooks of the lift, which is drawn just before its cell's floor tile and shows through the hole in it.

use openrf_data::cels;
use openrf_data::math::Fix;
use openrf_data::program::model::{Face, RootModel};
use openrf_scene::Item;
use openrf_sim::view::{Actor, Pose, Role, part_position};

use super::CommandWriter;
use super::mesh::{Mesh, Rotation};

const DOOR_SPEED: Fix = Fix(0x4ccc);
const DOOR_TRAVEL: Fix = Fix::from_int(18);
const DOOR_OFFSET: Fix = Fix::from_int(5);

impl CommandWriter<'_> {
    pub(super) fn lift_shaft(&mut self, mesh: &Mesh, item: &Item) {
        self.saved = self.last.or(self.saved);
        self.draw(mesh, item, Rotation::Fixed);
    }

    pub(super) fn lift_platform(&mut self, mesh: &Mesh, item: &Item, actor: Option<&Actor>) {
        self.draw(mesh, item, Rotation::Fixed);
        let Some(lift @ &Actor { role: Role::Lift { door_timer, cargo: Some(cargo), cargo_offset }, .. }) = actor
        else {
            return;
        };
        if Some(cargo) == self.program.root(RootModel::Helicopter) {
            self.helicopter_shadow(&mut self.root(RootModel::HelicopterShadow), item, actor);
            self.helicopter(&mut self.root(RootModel::Helicopter), item, actor);
            return self.draw(&self.root(RootModel::RotorBlade), item, Rotation::Turned);
        }
        // Without its cargo, or a vehicle that had the platform's hook would carry itself for ever.
        let owner = Actor { role: Role::Lift { door_timer, cargo: None, cargo_offset }, ..*lift };
        let pose = Pose { yaw: lift.heading, variant: lift.team, ..Pose::default() };
        for id in self.program.part(cargo).next.into_iter().chain([cargo]) {
            let position =
                self.list.perspective.transform(part_position(self.program.part(id), lift.position + cargo_offset));
            self.part(id, Item { part: Some(id), position, pose, owner: item.owner }, Some(&owner));
        }
    }

    pub(super) fn lift_doors(&mut self, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        let opened = match actor.map(|actor| actor.role) {
            Some(Role::Lift { door_timer, .. }) => DOOR_SPEED * door_timer,
            _ => Fix::ZERO,
        };
        if opened < DOOR_TRAVEL && mesh.faces.len() == 1 {
            let shifted = |by: Fix| {
                let mut item = *item;
                item.position.x += by;
                item
            };
            let face = |cel, adds_variant| [Face { cel, adds_variant, corners: [0, 1, 2, 3], ..Face::default() }];
            let (east_door, strip) = (face(cels::LIFT_EAST_DOOR, true), face(cels::LIFT_WARNING_STRIP, false));
            self.draw(mesh, &shifted(-opened - DOOR_OFFSET), Rotation::Fixed);
            let mut mesh = mesh.with_faces(&east_door);
            self.draw(&mesh, &shifted(opened + DOOR_OFFSET), Rotation::Fixed);
            mesh.faces = &strip;
            mesh.set_vertices(&self.hooks.lift_strip);
            self.draw(&mesh, item, Rotation::Fixed);
        }
        // The west door slides over the tile drawn before the lift, so that is drawn again.
        if let Some(tile) = self.saved.take() {
            self.send(tile);
        }
    }
}

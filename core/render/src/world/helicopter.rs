//! The draw hooks of the helicopter, its rotor and their shadows.

use openrf_data::math::{Angle, Fix};
use openrf_data::program::model::RootModel;
use openrf_scene::Item;
use openrf_sim::view::{Actor, RESTING_BLADES, Role};

use super::mesh::{Mesh, Rotation};
use super::{CommandWriter, facing};

const FULL_FOLD: Fix = Fix::from_int(18);
const FULL_ROTOR_SPEED: Fix = Fix::from_int(4);

/// How far the tail is drawn in. It slides out as the rotor spins up.
pub(super) fn fold(actor: Option<&Actor>) -> Fix {
    match actor.map(|actor| &actor.role) {
        Some(Role::Vehicle { rig, .. }) if rig.spin_up() < Fix::ONE => FULL_FOLD - rig.spin_up() * FULL_FOLD,
        Some(Role::Lift { .. }) => FULL_FOLD,
        _ => Fix::ZERO,
    }
}

impl CommandWriter<'_> {
    pub(super) fn helicopter(&mut self, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        if mesh.vertices.len() == 44 {
            for &number in &self.hooks.helicopter_tail {
                mesh.vertices[usize::from(number)].y -= fold(actor);
            }
        }
        self.draw(mesh, item, Rotation::Banked);
    }

    pub(super) fn rotor(&mut self, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        match item.pose.variant {
            RESTING_BLADES => return self.resting_blades(RootModel::RotorBlade, item, actor),
            2 => mesh.replace(0, self.hooks.rotor_wide),
            3 => mesh.replace(0, self.hooks.rotor_widest),
            _ => {}
        }
        self.draw(mesh, item, Rotation::Spinning);
    }

    pub(super) fn rotor_shadow(&mut self, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        match item.pose.variant {
            RESTING_BLADES => return self.resting_blades(RootModel::RotorBladeShadow, item, actor),
            2 | 3 => mesh.replace(0, self.hooks.rotor_shadow_wide),
            _ => {}
        }
        self.draw(mesh, item, Rotation::Turned);
    }

    /// The second blade swings half a turn while the rotor spins up.
    fn resting_blades(&mut self, blade: RootModel, item: &Item, actor: Option<&Actor>) {
        let blade = self.root(blade);
        let heading = actor.map_or(Angle::ZERO, |actor| actor.heading);
        let swing = actor.and_then(Actor::rig).map_or(Angle::ZERO, |rig| Angle(rig.spin_up().0) * 32);
        for yaw in [heading, heading + swing] {
            self.draw(&blade, &facing(item, yaw), Rotation::Turned);
        }
    }

    pub(super) fn helicopter_shadow(&mut self, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        let parent = match actor.map(|actor| actor.role) {
            Some(Role::HelicopterShadow { parent }) => Some(&self.list.actors[usize::from(parent)]),
            _ => None,
        };
        let fold = fold(parent.or(actor));
        let mut item = *item;
        if fold != Fix::ZERO && mesh.vertices.len() == 4 {
            mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.y -= fold);
        } else if let Some(rig) = parent.and_then(Actor::rig).filter(|rig| rig.rotor_speed() >= FULL_ROTOR_SPEED) {
            item.pose.variant = rig.rotor_angle().0 >> 19;
            return self.draw(&self.root(RootModel::HelicopterShadowFast), &item, Rotation::Turned);
        }
        self.draw(mesh, &item, Rotation::Turned);
    }
}

//! The shadows of shots, grenades and drones.

use crate::prelude::*;

impl Sim<'_> {
    /// Until its first update it lies to the south-east, as in the original.
    pub(crate) fn cast_shadow(&mut self, parent: Slot, model: Model) {
        let owner = self.body(parent);
        let Vec3 { x, y, z } = owner.position;
        if model.part(self.program()).is_none() {
            return;
        }
        let Some(slot) = self.create(Kind::Shadow, model, owner.team, Vec3::new(x + z, y + z, Fix::ZERO)) else {
            return;
        };
        self.world.pool.set_parent(slot, Some(parent));
        self.world.pool.place_after(slot, parent);
        let body = self.body_mut(slot);
        (body.heading, body.bias) = (owner.heading, z - Fix::ONE);
    }

    pub(crate) fn update_shadow(&mut self, slot: Slot) {
        let Some(owner) = self.body(slot).parent().map(|parent| self.body(parent)) else { return self.destroy(slot) };
        let body = self.body_mut(slot);
        (body.heading, body.bias) = (owner.heading, owner.position.z - Fix::ONE);
        let height = body.position.z;
        self.move_to(slot, owner.shadow_point().with_z(height));
    }
}

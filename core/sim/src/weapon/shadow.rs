//! The shadows of shots, grenades and drones.

use openrf_data::math::{Fix, Vec3};

use crate::Context;
use crate::world::{Kind, Model, Slot};

/// Gives an object a shadow. Until its first update the shadow lies to the south-east, as in the original.
pub(crate) fn create(cx: &mut Context, parent: Slot, model: Model) {
    let owner = cx.body(parent);
    let Vec3 { x, y, z } = owner.position;
    if model.part(cx.program()).is_none() {
        return;
    }
    let Some(slot) = cx.create(Kind::Shadow, model, owner.team, Vec3::new(x + z, y + z, Fix::ZERO)) else {
        return;
    };
    cx.set_parent(slot, Some(parent));
    cx.place_after(slot, parent);
    let body = cx.body_mut(slot);
    body.heading = owner.heading;
    body.bias = z - Fix::ONE;
}

pub(crate) fn update(cx: &mut Context, slot: Slot) {
    let Some(owner) = cx.body(slot).parent().map(|parent| cx.body(parent)) else { return cx.destroy(slot) };
    let body = cx.body_mut(slot);
    body.heading = owner.heading;
    body.bias = owner.position.z - Fix::ONE;
    let height = body.position.z;
    cx.move_to(slot, owner.shadow_point().with_z(height));
}

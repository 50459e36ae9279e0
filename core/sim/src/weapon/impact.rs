//! What a shot or a grenade hits.

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_data::program::effect::ProjectileClass;
use openrf_data::program::shape::Bounds;

use crate::Context;
use crate::collision::Water;
use crate::scenery::{self, SceneryDamage, terrain};
use crate::weapon::{grenade, shot};
use crate::world::{CellId, Kind, Slot};

/// The original means 12 pixels for the shore radius of grenades and homing missiles, but leaves it unscaled.
const DEFAULT_SHORE_RADIUS: Fix = Fix(12);

/// What a shot or a grenade has hit, which chooses its explosion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Surface {
    #[n(0)]
    Ground,
    #[n(1)]
    Water,
    #[n(2)]
    Road,
    #[n(3)]
    Object,
    #[n(4)]
    Scenery,
}

/// It stays in play until the present update is over, and whatever else it touches by then takes full damage too.
pub(super) fn strike(cx: &mut Context, slot: Slot, surface: Surface) {
    cx.destroy_later(slot);
    match cx.world().pool.kind(slot) {
        Kind::Shot(_) => shot::note_impact(cx, slot, surface),
        Kind::Grenade(_) => grenade::note_impact(cx, slot, surface),
        _ => {}
    }
}

/// In the shallows it splashes only if there is no dry land within `shore_radius` pixels.
pub(super) fn hit_ground(cx: &mut Context, slot: Slot, shore_radius: Option<u8>) {
    let radius = shore_radius.map_or(DEFAULT_SHORE_RADIUS, |pixels| Fix::from_int(pixels.into()));
    let corners = Bounds::centred(radius, radius).corners(cx.position(slot));
    let splashes = match cx.water_under(slot) {
        Water::Dry => false,
        Water::Shallow => {
            radius == Fix::ZERO || corners.iter().all(|&corner| cx.world().water_at(cx.program(), corner) != Water::Dry)
        }
        Water::Deep => true,
    };
    let dry_surface =
        if terrain::ROAD.contains(&cx.world().cell_under(slot).terrain()) { Surface::Road } else { Surface::Ground };
    strike(cx, slot, if splashes { Surface::Water } else { dry_surface });
}

/// The damage that it does, and whether it is a homing missile.
fn warhead(cx: &Context, slot: Slot) -> (Fix, bool) {
    let Kind::Shot(shot) = cx.world().pool.kind(slot) else { return (grenade::DAMAGE, false) };
    let spec = shot.spec(cx.program());
    (spec.damage, spec.class == ProjectileClass::HomingMissile)
}

pub(crate) fn touch_scenery(cx: &mut Context, slot: Slot, cell: CellId) {
    scenery::damage(cx, cell, SceneryDamage::new(warhead(cx, slot).0, slot));
    strike(cx, slot, Surface::Scenery);
}

/// Teams are not compared: only whoever fired it is safe.
pub(crate) fn touch_object(cx: &mut Context, slot: Slot, other: Slot) {
    let (damage, homing) = warhead(cx, slot);
    let spared = if homing {
        matches!(cx.world().pool.kind(other), Kind::Submarine(_))
    } else {
        cx.body(slot).parent() == Some(other)
    };
    if !spared {
        cx.damage(other, damage, Some(slot));
        strike(cx, slot, Surface::Object);
    }
}

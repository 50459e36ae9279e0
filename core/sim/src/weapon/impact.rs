//! What a shot or a grenade hits.

use openrf_data::program::effect::ProjectileClass;
use openrf_data::program::shape::Bounds;

use super::grenade;
use crate::prelude::*;
use crate::scenery::{Blow, terrain};

/// The original means 12 pixels for the shore radius of grenades and homing missiles, but leaves it unscaled.
const DEFAULT_SHORE_RADIUS: Fix = Fix(12);

/// It chooses the explosion.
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

impl Sim<'_> {
    /// It stays in play until the step's next drain, and whatever else it touches by then takes full damage too.
    pub(super) fn strike(&mut self, slot: Slot, surface: Surface) {
        self.doom(slot);
        if let Kind::Shot(super::shot::Shot { impact, .. }) | Kind::Grenade(grenade::Grenade { impact, .. }) =
            self.world.pool.kind_mut(slot)
        {
            *impact = Some(surface);
        }
    }

    /// In the shallows it splashes only if there is no dry land within `shore_radius` pixels.
    pub(super) fn come_down(&mut self, slot: Slot, shore_radius: Option<u8>) {
        let radius = shore_radius.map_or(DEFAULT_SHORE_RADIUS, |pixels| Fix::from_int(pixels.into()));
        let corners = Bounds::centred(radius, radius).corners(self.position(slot));
        let splashes = match self.water_under(slot) {
            Water::Dry => false,
            Water::Shallow => {
                radius == Fix::ZERO
                    || corners.iter().all(|&corner| self.world.water_at(self.program(), corner) != Water::Dry)
            }
            Water::Deep => true,
        };
        let dry_surface = if terrain::ROAD.contains(&self.world.cell_under(slot).terrain()) {
            Surface::Road
        } else {
            Surface::Ground
        };
        self.strike(slot, if splashes { Surface::Water } else { dry_surface });
    }

    /// The damage that it does, and whether it is a homing missile.
    fn warhead(&self, slot: Slot) -> (Fix, bool) {
        let Kind::Shot(shot) = self.world.pool.kind(slot) else { return (grenade::DAMAGE, false) };
        let spec = shot.spec(self.program());
        (spec.damage, spec.class == ProjectileClass::HomingMissile)
    }

    pub(crate) fn shot_touches_scenery(&mut self, slot: Slot, cell: CellId) {
        self.damage_scenery(cell, Blow::new(self.warhead(slot).0, slot));
        self.strike(slot, Surface::Scenery);
    }

    /// Teams are not compared: only whoever fired it is safe.
    pub(crate) fn shot_touches_object(&mut self, slot: Slot, other: Slot) {
        let (damage, homing) = self.warhead(slot);
        let spared = if homing {
            matches!(self.world.pool.kind(other), Kind::Submarine(_))
        } else {
            self.body(slot).parent() == Some(other)
        };
        if !spared {
            self.damage(other, damage, Some(slot));
            self.strike(slot, Surface::Object);
        }
    }
}

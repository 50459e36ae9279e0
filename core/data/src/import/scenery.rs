//! Tiles, scenery, shores, gates and bridge planks.

use super::image::At;
use super::reader::{Hooks, Reader};
use crate::math::Angle;
use crate::program::model::PartId;
use crate::program::scenery::{
    Coast, DestroyHook, Planks, SCENERY_COUNT, Scenery, TILE_COUNT, Terrain, Tile, TileRole, TouchHook,
};
use crate::terrain::BROKEN_DECK;

const SCENERY_SIZE: usize = 0x38;
const BROKEN_DECK_SIZE: usize = 0x48;
/// As a terrain: a tile is unused, and scenery keeps the ground that it finds.
const NO_TERRAIN: u8 = 255;

const TOUCH_HOOKS: &Hooks<TouchHook> = &[
    ("touch_rock", TouchHook::Rock),
    ("touch_bush", TouchHook::Bush),
    ("touch_service_zone", TouchHook::ServiceZone),
    ("touch_tent", TouchHook::Tent),
    ("touch_flag_ruin", TouchHook::FlagRuin),
];

const DESTROY_HOOKS: &Hooks<DestroyHook> = &[
    ("destroy_standard", DestroyHook::Standard),
    ("destroy_tower", DestroyHook::Tower),
    ("destroy_flag_building", DestroyHook::FlagBuilding),
    ("destroy_bridge_deck", DestroyHook::BridgeDeck),
];

impl Reader<'_> {
    pub(super) fn terrain(&mut self) -> Terrain {
        let scenery = self.root("scenery_types").records(SCENERY_COUNT, SCENERY_SIZE).enumerate();
        let scenery: Vec<_> = scenery.map(|(number, at)| self.scenery(number, at)).collect();
        Terrain {
            tiles: self.root("tile_types").records(TILE_COUNT, 4).map(tile).collect(),
            broken_decks: self.broken_decks(&scenery),
            scenery,
            coasts: self.root("coast_table").table(8, |at| Coast {
                part: (at.u32(4) != 0).then(|| self.shape_part(at.follow(4))),
                part_is_water: at.u8(0) != 0,
                turn: Angle::from_steps(at.get::<i8>(1).into()),
            }),
            shallows: self.value("shallow_boxes"),
            road_masks: self.root("road_masks").table(4, |word| word.get(0)),
            water_point: self.shape_part(self.root("shape_water_point")),
            gate_zone: self.shape_part(self.root("shape_gate_zone")),
            gate_leaves: ["shape_gate_west_leaf", "shape_gate_north_leaf"].map(|name| {
                let (first, second) = (self.root(name), self.root(name).follow(4));
                [self.shape_part(first), if second.is_null() { Default::default() } else { self.shape_part(second) }]
            }),
            planks: self.planks(),
        }
    }

    fn scenery(&mut self, number: usize, at: At) -> Scenery {
        let flags = at.u32(0x0c);
        let figure = |shift: u32| (flags >> shift & 15) as i8;
        Scenery {
            name: at.follow(4).text(),
            model: self.model(at.follow(8)),
            ground: Some(at.u8(0x10)).filter(|&terrain| terrain != NO_TERRAIN),
            // The original compares the whole word, not the bit.
            ground_by_team: flags == 8,
            strength: at.get(0x11),
            touch: self.scenery_hook(number, at.get(0x14), TOUCH_HOOKS),
            destroy: self.scenery_hook(number, at.get(0x1c), DESTROY_HOOKS).unwrap_or_default(),
            armour: at.get(0x20),
            damage_multiplier: at.get(0x24),
            crush_explosion: self.explosion(at.follow(0x28)),
            explosion: self.explosion(at.follow(0x2c)),
            explodes_at_model_offset: flags & 0x10 != 0,
            ruin_terrain: at.get(0x30),
            ruin: at.get(0x31),
            ruin_variants: [4, 2].into_iter().find(|&count| flags & u32::from(count) != 0).unwrap_or(1),
            occupants: figure(20) - figure(16),
            is_prison: flags & 0x8000 != 0,
            radar_colours: (at.u32(0x34) != 0).then(|| [at.get(0x34), at.get(0x36)]),
        }
    }

    fn scenery_hook<T: Copy>(&mut self, number: usize, address: u32, hooks: &Hooks<T>) -> Option<T> {
        let hook = self.hook(address, hooks);
        if hook.is_none() && address != 0 {
            self.warn(format_args!("scenery {number} has the unknown hook {address:#x}"));
        }
        hook
    }

    /// Ours: the original's hook draws these, so they stand in only for a destroyed deck that shows nothing itself.
    fn broken_decks(&mut self, scenery: &[Scenery]) -> [Option<PartId>; 6] {
        let model = scenery.get(usize::from(BROKEN_DECK)).and_then(|deck| deck.model);
        if model.is_some_and(|id| !self.parts.records[usize::from(id.0)].is_empty()) {
            return [None; 6];
        }
        std::array::from_fn(|form| self.optional_part(self.root("broken_decks").plus(form * BROKEN_DECK_SIZE)))
    }

    fn planks(&self) -> Planks {
        let scatter = self.root("plank_scatter");
        Planks {
            corners_north_south: self.value("plank_corners_north_south"),
            corners_east_west: self.value("plank_corners_east_west"),
            rise_spread: scatter.get(0),
            rise_base: scatter.get(4),
            shot_share: scatter.get(8),
            side_spreads: scatter.get(0x0c),
            extent_spread: scatter.get(0x14),
            extent_base: scatter.get(0x18),
        }
    }
}

fn tile(at: At) -> Option<Tile> {
    let [terrain, scenery, team, role] = at.bytes();
    let role = match role {
        1 => Some(TileRole::HomePad),
        2 => Some(TileRole::FlagSite),
        _ => None,
    };
    (terrain != NO_TERRAIN).then_some(Tile { terrain, scenery, team, role })
}

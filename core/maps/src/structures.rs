//! Roads, bridges and buildings: whether they make a playable map, and which way each one faces.

use openrf_data::terrain;

use super::Remark;
use super::drawing::{Drawing, EAST, Grid, NORTH, Place, SIDES, SOUTH, WEST};
use super::legend::{Mark, Structure};
use openrf_data::Players;

/// The game ignores any beyond these, for each team.
const MOST_PADS: usize = 4;
const MOST_FLAG_BUILDINGS: usize = 254;

/// The step from a road to a bridge that leaves it, the kind of that bridge, and the terrain of its end.
const BRIDGE_ENDS: [(Place, Mark, u8); 4] = [
    (EAST, Mark::BridgeEastWest, terrain::BRIDGE_WEST),
    (WEST, Mark::BridgeEastWest, terrain::BRIDGE_EAST),
    (SOUTH, Mark::BridgeNorthSouth, terrain::BRIDGE_NORTH),
    (NORTH, Mark::BridgeNorthSouth, terrain::BRIDGE_SOUTH),
];

/// A map is for two when the second team has a home.
pub(super) fn players(drawing: &Drawing) -> Players {
    if drawing.places_of(Structure::HomePad, 1).next().is_some() { Players::Two } else { Players::One }
}

pub(super) fn check(drawing: &Drawing) -> Vec<Remark> {
    let mut errors = Vec::new();
    let for_two = players(drawing) == Players::Two;
    for (structure, team, needed, most, what) in [
        (Structure::HomePad, 0, true, MOST_PADS, "home pad `h`"),
        (Structure::HomePad, 1, false, MOST_PADS, "home pad `H`"),
        (Structure::FlagBuilding, 1, true, MOST_FLAG_BUILDINGS, "flag building `F`"),
        (Structure::FlagBuilding, 0, for_two, MOST_FLAG_BUILDINGS, "flag building `f`"),
    ] {
        let places: Vec<Place> = drawing.places_of(structure, team).collect();
        if needed && places.is_empty() {
            errors.push(drawing.general_remark(format!("the map needs a {what}")));
        }
        let surplus = places.get(most);
        errors.extend(surplus.map(|&place| drawing.remark(place, format!("one {what} too many: the limit is {most}"))));
    }

    let marks = &drawing.marks;
    for place in Place::all().filter(|&place| marks[place].is_bridge() || marks[place] == Mark::Road) {
        let mark = marks[place];
        let is_loose = |&(step, bridge, _): &_| mark == bridge && ![bridge, Mark::Road].contains(&marks[place + step]);
        if BRIDGE_ENDS.iter().any(is_loose) {
            errors.push(drawing.remark(place, "a bridge needs a road `#` at each end"));
        } else if mark == Mark::Road && bridge_ends(marks, place).count() > 1 {
            errors.push(drawing.remark(place, "two bridges cannot share the road at their ends"));
        }
    }
    errors.sort();
    errors
}

/// The terrain of each bridge end that a road would have to be.
pub(super) fn bridge_ends(marks: &Grid<Mark>, place: Place) -> impl Iterator<Item = u8> {
    BRIDGE_ENDS.into_iter().filter(move |&(step, bridge, _)| marks[place + step] == bridge).map(|(.., end)| end)
}

/// The terrain of a road. The game lays a bridge's deck itself, from one end to the other.
pub(super) fn road(marks: &Grid<Mark>, place: Place) -> u8 {
    bridge_ends(marks, place).next().unwrap_or(match SIDES.map(|step| marks[place + step].carries_road()) {
        [true, true, true, true] => 78,
        [true, true, true, false] => 74,
        [false, true, true, true] => 75,
        [true, true, false, true] => 76,
        [true, false, true, true] => 77,
        [false, true, true, false] => 80,
        [false, false, true, true] => 81,
        [true, true, false, false] => 82,
        [true, false, false, true] => 83,
        [false, _, false, _] => 79,
        [_, false, _, false] => 73,
    })
}

/// The scenery number of a structure, turned to suit its neighbours. A home pad has none.
pub(super) fn scenery(marks: &Grid<Mark>, place: Place, structure: Structure) -> u8 {
    let beside = |test: fn(Mark) -> bool| SIDES.map(|step| test(marks[place + step]));
    // Above 0 where more such neighbours lie north and south than east and west.
    let lean = |test| beside(test).into_iter().zip([1, -1, 1, -1]).map(|(is, way)| i32::from(is) * way).sum::<i32>();
    let north_south_wall = (lean(Mark::carries_wall), -lean(Mark::carries_road)) > (0, 0);
    let facing_road = |[north, south, east, west]: [u8; 4]| match beside(Mark::carries_road) {
        [_, true, false, _] => east,
        [_, _, false, true] => west,
        [true, _, false, _] => north,
        _ => south,
    };
    let pick = |condition: bool, yes: u8, no: u8| if condition { yes } else { no };
    match structure {
        Structure::HomePad => 0,
        Structure::FlagBuilding => 22,
        Structure::Wall => pick(north_south_wall, 45, 46),
        Structure::Gate => pick(north_south_wall, 44, 43),
        Structure::Tower => 49,
        Structure::LargeTower => 50,
        Structure::Watchtower => {
            let [_, east, south, _] = beside(Mark::carries_wall);
            69 + u8::from(east) + 2 * u8::from(south)
        }
        Structure::Building => facing_road([23, 24, 25, 26]),
        Structure::Factory => facing_road([27, 28, 29, 30]),
        Structure::TroopBunker => facing_road([31, 32, 33, 34]),
        Structure::Outpost => 35,
        Structure::Tent => pick(lean(|mark| matches!(mark, Mark::Built(Structure::Tent, _))) > 0, 48, 47),
        Structure::Hospital => facing_road([36, 36, 37, 38]),
        Structure::Prison => 15,
        Structure::Ammunition => 14,
        Structure::Fuel => facing_road([39, 40, 41, 42]),
    }
}

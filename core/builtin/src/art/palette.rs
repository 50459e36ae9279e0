//! The 236 colours of a level: shades of a few ramps, round the slots to which the engine gives a meaning.

use super::{Color, Ramp, rgb};
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

pub const SAND: Ramp = Ramp(&[0x6e5a3a, 0x9a8254, 0xc0a66c, 0xdfc688, 0xf0dca2, 0xfcf0c8]);
pub const GRASS: Ramp = Ramp(&[0x2c4c20, 0x46722c, 0x629838, 0x80b846, 0xa2d05c, 0xcce484]);
/// Foliage: bluer and darker than the grass that it stands on.
pub const LEAF: Ramp = Ramp(&[0x0a2a20, 0x10502e, 0x1c7c38, 0x3aa840, 0x84d450]);
pub const LAGOON: Ramp = Ramp(&[0x14586c, 0x1c8094, 0x2ca8b8, 0x48c8cc, 0x84e0d4, 0xd0f6e8]);
/// Deep water, and at its light end the sky.
pub const SEA: Ramp = Ramp(&[0x082c54, 0x0c487c, 0x1264a0, 0x1c82bc, 0x44a8dc, 0xa4dcf8]);
/// Cool grey: metal, asphalt, smoke.
pub const STEEL: Ramp = Ramp(&[0x0c0e14, 0x30343e, 0x585e6a, 0x888f9a, 0xc0c6cc, 0xfafcfc]);
/// Warm grey: rock, concrete, plaster.
pub const STONE: Ramp = Ramp(&[0x28221e, 0x544a42, 0x82766a, 0xb0a494, 0xd8cebc, 0xf8f2e2]);
/// Timber, earth and rust, and at its light end skin.
pub const WOOD: Ramp = Ramp(&[0x28160e, 0x542e18, 0x845028, 0xb47c44, 0xe8b484]);
pub const OLIVE: Ramp = Ramp(&[0x22260f, 0x454c22, 0x6e763a, 0xa0a462]);
pub const RED: Ramp = Ramp(&[0x440c10, 0x8c1418, 0xdc2424, 0xf8645c, 0xffb4b0]);
/// From embers to white heat. Warning paint and brass are at about 0.7.
pub const FIRE: Ramp = Ramp(&[0x701c08, 0xc43408, 0xfc5c08, 0xfc9410, 0xfccc20, 0xfff068, 0xfffcd0]);
/// Each team's paint. Its plain colour is at [`TEAM_TONE`].
pub const TEAM: [Ramp; 2] = [
    Ramp(&[0x4c2008, 0x94440c, 0xd87014, 0xfc9c2c, 0xffc468, 0xffe8b8]),
    Ramp(&[0x0c1034, 0x182068, 0x24369c, 0x3450c8, 0x6484e8, 0xb4c8fc]),
];
pub const TEAM_TONE: f32 = 0.6;

/// The darkest and lightest colours that are solid on every cel.
pub const INK: Color = rgb(STEEL.0[0]);
pub const WHITE: Color = rgb(STEEL.0[5]);

/// Tints, dark to light, that are see-through on the jeep's windscreen and on the helicopter. A texel becomes glass only
/// if it has exactly one of these colours.
pub const GLASS: [Color; 2] = [rgb(0x1d4f77), rgb(0x9be9ff)];
const GLASS_SLOTS: [u8; 2] = [0x7a, 0x7c];

/// The slots that a cel may use. The others belong to the system.
pub const SLOTS: RangeInclusive<u8> = 10..=245;
pub const RADAR_LAND: u8 = 0x87;
pub const RADAR_WATER: u8 = 0x91;
pub const RADAR_MINE: u8 = 0xc9;
/// Each team's mark on the radar, with which the engine shows flag sites.
pub const RADAR_TEAM: [u8; 2] = [0xd3, 0x70];
/// Each team's brighter mark, with which the engine rings its pad.
pub const RADAR_TEAM_BRIGHT: [u8; 2] = [0xcf, 0x6c];

/// Slots that the engine mixes with the background on some cels, so that [`nearest`] must avoid them.
const MIXED: [(u8, Color); 7] = [
    (0x0a, rgb(0x000000)),
    (0x0b, rgb(0xffffff)),
    (GLASS_SLOTS[0], GLASS[0]),
    (0x7b, rgb(0x3c7c88)),
    (GLASS_SLOTS[1], GLASS[1]),
    (0x7d, rgb(0x68a8a0)),
    (0x80, rgb(0x98bca8)),
];
const RADAR: [(u8, Color); 7] = [
    (RADAR_LAND, rgb(0x386848)),
    (RADAR_WATER, rgb(0x0a2038)),
    (RADAR_MINE, rgb(0xff50b4)),
    (RADAR_TEAM[0], rgb(0xff8c1c)),
    (RADAR_TEAM[1], rgb(0x5c90ff)),
    (RADAR_TEAM_BRIGHT[0], rgb(0xffd850)),
    (RADAR_TEAM_BRIGHT[1], rgb(0x98c0ff)),
];

/// How many shades each ramp gets. The ground's get most: shadows, which darken by a sixth, must find a shade there.
const SHADES: [(Ramp, usize); 13] = [
    (SAND, 26),
    (GRASS, 21),
    (LEAF, 13),
    (LAGOON, 21),
    (SEA, 21),
    (STEEL, 21),
    (STONE, 19),
    (WOOD, 13),
    (OLIVE, 8),
    (RED, 9),
    (FIRE, 13),
    (TEAM[0], 16),
    (TEAM[1], 16),
];
/// Colours between the ramps: a healthy gauge, and what shallows and wet sand become in shade.
const EXTRAS: [u32; 5] = [0x30e060, 0xb4dcb8, 0x88b8ac, 0x5cb4b0, 0x489490];

static DISPLAY: LazyLock<[[u8; 3]; 256]> = LazyLock::new(|| {
    let shades = SHADES.iter().flat_map(|&(ramp, n)| (0..n).map(move |i| ramp.at(i as f32 / (n - 1) as f32)));
    let mut free = shades.chain(EXTRAS.map(rgb));
    let mut colors = [[0; 3]; 256];
    for slot in SLOTS {
        let fixed = MIXED.iter().chain(&RADAR).find(|fixed| fixed.0 == slot).map(|fixed| fixed.1);
        colors[usize::from(slot)] = fixed.or_else(|| free.next()).expect("a colour for every slot").bytes();
    }
    assert!(free.next().is_none(), "the palette has more colours than slots");
    colors
});

/// Red, green and blue of every slot, as cels index them. The system's slots are black.
pub fn display() -> &'static [[u8; 3]; 256] {
    &DISPLAY
}

/// The slot of the solid colour that looks most like `color`, or of the [`GLASS`] that it is. Opacity is ignored.
pub fn nearest(color: Color) -> u8 {
    // Answers for six bits a channel, found when first asked for; 0 is "not yet".
    static FOUND: [AtomicU8; 1 << 18] = [const { AtomicU8::new(0) }; 1 << 18];

    let bytes = color.bytes();
    if let Some(&slot) = GLASS_SLOTS.iter().find(|&&slot| DISPLAY[usize::from(slot)] == bytes) {
        return slot;
    }
    let [r, g, b] = bytes;
    let found = &FOUND[usize::from(r >> 2) << 12 | usize::from(g >> 2) << 6 | usize::from(b >> 2)];
    if found.load(Relaxed) == 0 {
        found.store(search(bytes.map(|channel| i32::from(channel & !3) + 2)), Relaxed);
    }
    found.load(Relaxed)
}

fn search([r, g, b]: [i32; 3]) -> u8 {
    let mut best = (i32::MAX, 0);
    for (slot, shade) in SLOTS.zip(&DISPLAY[usize::from(*SLOTS.start())..]) {
        let (dr, dg, db) = (i32::from(shade[0]) - r, i32::from(shade[1]) - g, i32::from(shade[2]) - b);
        // A wrong hue shows more than a wrong brightness.
        let error = dr * dr + dg * dg + db * db + (dr - dg) * (dr - dg) + (dg - db) * (dg - db);
        if error < best.0 && MIXED.iter().all(|mixed| mixed.0 != slot) {
            best = (error, slot);
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_glass_is_see_through() {
        assert_eq!(GLASS.map(nearest), GLASS_SLOTS);
        for (slot, color) in MIXED.into_iter().filter(|(_, color)| !GLASS.contains(color)) {
            assert_ne!(nearest(color), slot);
        }
    }

    #[test]
    fn teams_differ_in_brightness() {
        assert!(TEAM[0].at(TEAM_TONE).luma() > TEAM[1].at(TEAM_TONE).luma() + 0.25);
    }

    #[test]
    fn the_ground_has_shades_for_two_layers_of_shadow() {
        for ground in [SAND.at(0.7), GRASS.at(0.6), LAGOON.at(0.6), SEA.at(0.5), STEEL.at(0.45)] {
            let shaded = [1.0, 27.0 / 32.0, 0.71].map(|light| nearest(ground.lit(light)));
            let green = shaded.map(|slot| display()[usize::from(slot)][1]);
            assert!(green[0] > green[1] && green[1] > green[2], "{ground:?}");
        }
    }
}

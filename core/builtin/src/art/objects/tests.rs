use super::{helicopter, shots};
use crate::art::palette::{self, GRASS, LAGOON, SAND, SEA};
use crate::art::{Sheet, rgb};
use crate::models::slots::*;

/// The share of a cel's solid texels that are much lighter or darker than the ground on which it shows worst.
fn share_that_stands_out(sheet: &Sheet, cel: u16) -> f32 {
    let luma = |&slot: &u8| {
        let [r, g, b] = palette::display()[usize::from(slot)];
        rgb(u32::from_be_bytes([0, r, g, b])).luma()
    };
    let texels: Vec<f32> = sheet.get(cel.into()).unwrap().pixels.iter().filter(|&&slot| slot != 0).map(luma).collect();
    let standing_out = |ground: f32| texels.iter().filter(|&texel| (texel - ground).abs() > 0.25).count();
    let grounds = [SAND.at(0.7), GRASS.at(0.6), LAGOON.at(0.6), SEA.at(0.5)];
    grounds.map(|ground| standing_out(ground.luma())).into_iter().min().unwrap() as f32 / texels.len() as f32
}

#[test]
fn shells_and_helicopters_stand_out_on_every_ground() {
    let mut sheet = Sheet::default();
    shots::paint(&mut sheet);
    helicopter::paint(&mut sheet);
    let faces =
        [HELICOPTER_CABIN_SIDE, HELICOPTER_ENGINE_SIDE, HELICOPTER_BOOM, HELICOPTER_WING, HELICOPTER_STABILISER];
    for cel in faces.into_iter().flat_map(|run| [run.first, run.first + 1]).chain([SHELL.first]) {
        let share = share_that_stands_out(&sheet, cel);
        assert!(share > 1.0 / 3.0, "cel {cel}: {share}");
    }
}

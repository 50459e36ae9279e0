//! The water that vehicles push aside.

use std::f32::consts::TAU;

use crate::art::palette::{LAGOON, WHITE};
use crate::art::{Canvas, Color, Mode, Sheet, noise, smoothstep};
use crate::models::slots::{BOAT_TRAIL, BOAT_WASH, RIPPLES, Run, WAKE};

pub fn paint(sheet: &mut Sheet) {
    sheet.animate(RIPPLES, |phase| {
        let rings = |x: f32, y: f32| {
            let out = ((x - 22.0) * (x - 22.0) + (y - 22.0) * (y - 22.0)).sqrt();
            let crest = libm::sinf((out / 7.0 - phase) * TAU);
            foam(
                (crest + noise::smooth(x / 4.0, y / 4.0, 4) * 0.7)
                    * smoothstep(29.0, 15.0, out)
                    * smoothstep(7.0, 12.0, out),
            )
        };
        Canvas::scaled(44.0, 44.0, 1.5).cover(rings).cel().in_mode(Mode::Blend)
    });
    // Each piece of wake is so wide and long, starts so far behind the bow, and loops from a frame.
    wake(sheet, WAKE, (32.0, 48.0), -3.0, 8);
    wake(sheet, BOAT_WASH, (32.0, 27.0), 0.0, 10);
    wake(sheet, BOAT_TRAIL, (32.0, 25.0), 27.0, 10);
}

fn foam(amount: f32) -> Color {
    match amount {
        0.8.. => WHITE,
        0.58.. => LAGOON.at(0.88),
        _ => Color::CLEAR,
    }
}

/// A wake dies away over the first four frames, builds up from the fifth, and then streams backwards in a loop.
fn wake(sheet: &mut Sheet, run: Run, (width, length): (f32, f32), start: f32, loop_from: usize) {
    const STREAKS: i32 = 4;
    sheet.fill(run, |frame| {
        let strength = if frame < 4 {
            0.88 - 0.09 * frame as f32
        } else {
            0.6 + 0.4 * smoothstep(3.0, loop_from as f32, frame as f32)
        };
        let flowed = (frame as f32 - loop_from as f32) / (usize::from(run.count) - loop_from) as f32;
        let water = |x: f32, y: f32| {
            let (across, behind) = ((x - width / 2.0).abs(), y + start);
            let half_width = 9.0 * (behind.max(0.0) / 6.0).min(1.0).sqrt() + behind * 0.115;
            let bow_wave = smoothstep(3.0, 0.0, (across - half_width).abs());
            let churn = 0.72 * smoothstep(half_width, half_width * 0.5, across);
            let streaks = noise::tiled(x / 2.2, behind / 4.0 - flowed * STREAKS as f32, STREAKS, 9);
            foam(
                bow_wave.max(churn)
                    * (0.6 + 0.7 * streaks)
                    * strength
                    * smoothstep(72.0, 18.0, behind)
                    * smoothstep(-1.0, 1.0, behind),
            )
        };
        Canvas::scaled(width, length, 1.25).cover(water).cel()
    });
}

//! The title picture and the game's emblems. The menus cover the middle of its lower half.

use super::seascape::SUNSET;
use crate::art::palette::{FIRE, INK, STEEL, TEAM, WHITE};
use crate::art::screens::lettering::Headline;
use crate::art::screens::profiles::{GROUND, profile};
use crate::art::{Canvas, Point, Ramp, Shape, motifs, rgb};
use crate::tables::vehicles::Vehicle;

/// A vehicle on the beach or in the air. Team 1 faces left.
#[derive(Clone, Copy)]
pub struct Actor {
    pub vehicle: Vehicle,
    pub team: usize,
    /// Under the middle of the vehicle.
    pub foot: Point,
    pub size: f32,
}

/// From the farthest to the nearest.
pub const CAST: [Actor; 5] = [
    Actor { vehicle: Vehicle::Helicopter, team: 0, foot: (70.0, 116.0), size: 0.75 },
    Actor { vehicle: Vehicle::Jeep, team: 0, foot: (66.0, 177.0), size: 0.75 },
    Actor { vehicle: Vehicle::Msv, team: 1, foot: (258.0, 177.0), size: 0.75 },
    Actor { vehicle: Vehicle::Tank, team: 0, foot: (48.0, 215.0), size: 1.375 },
    Actor { vehicle: Vehicle::Tank, team: 1, foot: (272.0, 215.0), size: 1.375 },
];

impl Actor {
    /// The vehicle with its shadow, `scale` texels to the pixel of 320x240. Its unit is the texel.
    pub fn picture(&self, paint: Ramp, scale: f32, turns: f32) -> Canvas {
        let mut picture = Canvas::scaled(64.0, 34.0, self.size * scale);
        if self.vehicle != Vehicle::Helicopter {
            picture.fill(&Shape::ellipse((31.0, GROUND), 30.0, 3.0), rgb(0x201030).alpha(0.45));
        }
        picture.draw(&profile(self.vehicle, paint, self.size * scale, turns), 0.0, 0.0);
        if self.team == 1 { picture.mirrored().reduced(1) } else { picture.reduced(1) }
    }

    /// Where the top left of its picture goes.
    pub fn corner(&self) -> Point {
        (self.foot.0 - 32.0 * self.size, self.foot.1 - GROUND * self.size)
    }
}

pub fn title() -> Canvas {
    let mut title = SUNSET.seascape(2.0);
    logo(&mut title);
    let mut title = title.reduced(1);
    for actor in CAST {
        let (left, top) = actor.corner();
        title.draw(&actor.picture(TEAM[actor.team], 2.0, 0.0), 2.0 * left, 2.0 * top);
    }
    title
}

/// The name and the motto, at their place on the title.
pub fn logo(canvas: &mut Canvas) {
    name(canvas, (160.0, 42.0), 38.0);
    let ribbon = Shape::polygon(&[(104.0, 90.0), (220.0, 90.0), (217.0, 103.0), (101.0, 103.0)]);
    canvas.fill(&ribbon.grown(1.0), INK);
    Headline { slant: 0.16, ..Headline::plain(6.0) }.write(canvas, "CAPTURE THE FLAG", (160.5, 96.5), FIRE.at(0.85));
}

pub fn name(canvas: &mut Canvas, centre: Point, height: f32) {
    Headline::bold(height).emboss(canvas, "OpenRF", centre, |letter, down| {
        if letter < "Open".len() { WHITE.mix(TEAM[1].at(0.9), down * down * 0.8) } else { FIRE.at(0.85 - 0.55 * down) }
    });
}

/// The armies' star on a disc of paint.
pub fn roundel(canvas: &mut Canvas, centre: Point, radius: f32, paint: Ramp) {
    canvas.fill(&Shape::circle(centre, radius + 1.0), INK).bevel(&Shape::circle(centre, radius), 2.0, STEEL.at(0.7));
    canvas.bevel(&Shape::circle(centre, radius * 0.86), -1.5, paint.at(0.5));
    canvas.moulding(&motifs::star(centre, radius * 0.76), radius * 0.2, STEEL.at(0.92));
}

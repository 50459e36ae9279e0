//! The parts that vehicles are put together from, and the liveries that they come in.

use crate::art::palette::{LAGOON, RED, SEA, STEEL, STONE, TEAM, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Ramp, Shape, Sheet, motifs, noise, smoothstep};
use crate::models::objects::Profile;
use crate::models::slots::{JEEP_SHADOW, Run, SCORCH, TRACKED_SHADOW};

/// Paints one face in a team's colours.
pub type Face = fn(Ramp) -> Canvas;

/// Tones of a team's paint.
pub const ROOF: f32 = 0.7;
pub const DECK: f32 = 0.58;
pub const FLANK: f32 = 0.46;
pub const UNDERSIDE: f32 = 0.26;

/// Six texels to the world pixel, because the camera rests on a vehicle: at 1280x960 a world pixel is then nine wide.
pub fn blank(width: f32, height: f32) -> Canvas {
    Canvas::scaled(width, height, 6.0)
}

/// A whole face of armour.
pub fn panel(width: f32, height: f32, team: Ramp, tone: f32) -> Canvas {
    let mut canvas = blank(width, height);
    canvas.cover(team.at(tone - 0.3)).plate(&Shape::rect(0.0, 0.0, width, height), team, tone);
    canvas
}

/// The outline of a profile on a flank of the given size.
pub fn outline(profile: &Profile, [length, height]: [f32; 2]) -> Shape {
    Shape::polygon(&profile.iter().map(|[y, z]| (y + length / 2.0, height - z)).collect::<Vec<_>>()).grown(0.25)
}

impl Canvas {
    /// Moulded armour: a dark edge with a bright chamfer inside it.
    pub(super) fn plate(&mut self, shape: &Shape, paint: Ramp, tone: f32) -> &mut Self {
        self.fill(shape, |x: f32, y: f32| {
            let inside = -shape.distance(x, y);
            let chamfer = smoothstep(1.2, 0.7, inside) * 0.1 - smoothstep(0.55, 0.2, inside) * 0.34;
            paint.at(tone + chamfer)
        })
    }

    /// A track or a tyre seen from above or from its end.
    pub(super) fn tread(&mut self, left: f32, top: f32, width: f32, height: f32) -> &mut Self {
        let links = |_: f32, y: f32| STEEL.at(if y % 2.0 < 1.0 { 0.3 } else { 0.12 });
        self.fill(&Shape::rect(left, top, width, height), links)
    }

    /// The same thing at both sides of the face, given the x of its middle.
    pub(super) fn at_both_sides(&mut self, inset: f32, paint: impl Fn(&mut Self, f32) -> &mut Self) -> &mut Self {
        let width = self.size().0;
        paint(paint(self, inset), width - inset)
    }

    /// A track from the side, round a row of wheels.
    pub(super) fn belt(&mut self, [left, right]: [f32; 2], height: f32, wheels: u8) -> &mut Self {
        let (top, radius) = (self.size().1 - height, height / 2.0);
        self.fill(&Shape::rounded(left, top, right - left, height, radius), STEEL.at(0.08));
        for wheel in 0..wheels {
            let hub =
                (left + radius + (right - left - height) * f32::from(wheel) / f32::from(wheels - 1), top + radius);
            self.fill(&Shape::circle(hub, radius - 0.6), STEEL.at(0.5)).fill(&Shape::circle(hub, 0.55), STEEL.at(0.15));
        }
        self
    }

    pub(super) fn wheel(&mut self, hub: Point, radius: f32) -> &mut Self {
        self.bevel(&Shape::circle(hub, radius), 0.8, STEEL.at(0.14)).bevel(
            &Shape::circle(hub, radius * 0.48),
            0.6,
            STEEL.at(0.75),
        )
    }

    pub(super) fn louvres(&mut self, left: f32, top: f32, width: f32, height: f32) -> &mut Self {
        let slats = |x: f32, _: f32| STEEL.at(if (x - left) % 1.34 < 0.67 { 0.06 } else { 0.4 });
        self.fill(&Shape::rounded(left, top, width, height, 0.3), slats)
    }

    pub(super) fn lamp(&mut self, centre: Point, radius: f32, colour: Color) -> &mut Self {
        self.fill(&Shape::circle(centre, radius + 0.3), STEEL.at(0.15)).fill(&Shape::circle(centre, radius), colour)
    }

    /// Glass that mirrors the sky.
    pub(super) fn window(&mut self, shape: &Shape) -> &mut Self {
        let height = self.size().1;
        self.fill(&shape.clone().grown(0.35), STEEL.at(0.08)).fill(shape, |x: f32, y: f32| {
            let glint = (x + y * 0.8) % 7.0 < 1.4;
            if glint { LAGOON.at(0.98) } else { SEA.at(0.95 - 0.4 * y / height) }
        })
    }

    pub(super) fn badge(&mut self, centre: Point, radius: f32, team: Ramp) -> &mut Self {
        self.fill(&Shape::circle(centre, radius + 0.2), team.at(0.25))
            .fill(&motifs::star(centre, radius).grown(0.12), WHITE)
    }
}

fn recoloured(canvas: &Canvas, colour: impl Fn(f32, f32, Color) -> Color) -> Canvas {
    let mut canvas = canvas.clone();
    canvas.map(|x, y, before| Color { a: before.a, ..colour(x, y, before) });
    canvas
}

/// Soot and rust, with patches of a team's paint. It starts from the lighter team's face, whose details show best.
pub fn burnt(face: &Canvas, team: Ramp) -> Canvas {
    recoloured(face, |x, y, paint| {
        let (blister, light) = (noise::smooth(x / 3.5, y / 3.5, 11), paint.luma());
        let soot = STONE.at(light * light * 0.55).mix(WOOD.at(light * 0.55), smoothstep(0.3, 0.15, blister));
        soot.mix(team.at(light * 0.5), smoothstep(0.72, 0.85, blister))
    })
}

/// Paints faces in all five liveries.
pub fn liveries(sheet: &mut Sheet, faces: &[(Run, Face)]) {
    for &(run, face) in faces {
        let [first, second] = TEAM.map(face);
        // A flash is too brief, and soot too dark, to need every texel.
        let (width, height) = first.size();
        let mut coarse = Canvas::fine(width, height);
        coarse.draw(&first, 0.0, 0.0);
        // A pale flash would lose the vehicle against the sand just when its driver needs it.
        let flash = recoloured(&coarse, |_, _, paint| RED.at(0.2 + paint.luma() * 0.75));
        let [first_burnt, second_burnt] = TEAM.map(|team| burnt(&coarse, team));
        let forms = [first, second, flash, first_burnt, second_burnt];
        sheet.fill(run, |livery| forms[livery].cel());
    }
}

/// Paints faces for each team at every depth: a line of foam climbs them, and below it they melt into the water. Each
/// comes with the heights of its top and bottom edge.
pub fn sinking(sheet: &mut Sheet, faces: &[(Run, Face, [f32; 2])]) {
    for &(run, face, [top, bottom]) in faces {
        let (teams, depths) = (TEAM.map(face), usize::from(run.count / 2));
        sheet.fill(run, |place| {
            let (face, depth) = (&teams[place / depths], (place % depths) as f32);
            let ((width, height), left) = (face.size(), smoothstep(depths as f32 + 0.5, depths as f32 - 4.0, depth));
            let mut sunk = Canvas::scaled(width, height, 1.67);
            sunk.map(|x, y, _| {
                let (paint, swell) = (face.sample(x, y), 1.6 * (noise::smooth(x / 3.0, y / 3.0, 2) - 0.5));
                let under = depth + swell - (top + (bottom - top) * y / height);
                let drowned = SEA.at(0.1 + paint.luma() * 0.45).mix(SEA.at(0.4), under / 10.0);
                match under {
                    ..0.0 => paint,
                    ..0.6 => LAGOON.at(0.95).alpha(paint.a),
                    _ => drowned.alpha(paint.a * left * smoothstep(11.0, 5.0, under)),
                }
            });
            sunk.dithered()
        });
    }
}

pub fn paint_ground_marks(sheet: &mut Sheet) {
    for (run, corner) in [(TRACKED_SHADOW, 3.0), (JEEP_SHADOW, 4.0)] {
        sheet.fill(run, |_| {
            Canvas::fine(20.0, 27.0).fill(&Shape::rounded(0.0, 0.0, 19.5, 26.5, corner), WHITE).shadow()
        });
    }
    let burn = Shape::star((16.0, 16.0), 15.0, 12.0, 11).ragged(1.2, 3.0, 5);
    sheet.fill(SCORCH, |_| Canvas::fine(32.0, 32.0).fill(&burn, WOOD.at(0.08)).cel().in_mode(crate::art::Mode::Blend));
}

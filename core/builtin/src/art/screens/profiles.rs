//! The four vehicles from the side, facing right, on 64 by 32 units with the ground at [`GROUND`].

use crate::art::palette::{FIRE, LAGOON, RED, SEA, STEEL, WHITE, WOOD};
use crate::art::{Canvas, Point, Ramp, Shape, motifs, polar};
use crate::tables::vehicles::Vehicle;

pub const GROUND: f32 = 30.0;

/// A vehicle in the given paint, with `scale` texels to the unit. Its wheels or rotors have made `turns` of a circle.
pub fn profile(vehicle: Vehicle, paint: Ramp, scale: f32, turns: f32) -> Canvas {
    let mut side = Side { canvas: Canvas::scaled(64.0, 32.0, scale).upright(), paint, turns };
    match vehicle {
        Vehicle::Tank => side.tank(),
        Vehicle::Jeep => side.jeep(),
        Vehicle::Msv => side.msv(),
        Vehicle::Helicopter => side.helicopter(),
    }
    side.canvas
}

/// A picture `width` texels wide that both teams share. It stands on a dark screen, so even its tracks and gun are pale.
pub fn icon(vehicle: Vehicle, width: f32) -> Canvas {
    const PALE: Ramp = Ramp(&[STEEL.0[2], STEEL.0[4], STEEL.0[5]]);
    // Lowered so that the tank's gun falls on one row of texels.
    let mut large = Canvas::scaled(64.0, 32.0, width / 16.0);
    let mut icon = large.draw(&profile(vehicle, PALE, width / 16.0, 0.0), 0.0, 4.5 * 64.0 / width - 11.1).reduced(4);
    icon.map(|_, _, colour| colour.lit(1.08));
    icon
}

struct Side {
    canvas: Canvas,
    paint: Ramp,
    turns: f32,
}

impl Side {
    fn tank(&mut self) {
        self.canvas.fill(&Shape::line((19.0, 8.0), (16.0, 0.8), 0.6), STEEL.at(0.2));
        self.steel(Shape::rect(40.0, 9.8, 19.0, 2.6), 0.58);
        self.steel(Shape::rounded(57.5, 9.0, 5.2, 4.2, 0.9), 0.36);
        self.armour(Shape::rounded(22.0, 4.4, 9.0, 4.0, 1.6), 0.5);
        self.armour(Shape::rounded(38.0, 8.6, 7.5, 5.2, 1.6), 0.46);
        self.hull(&[(15.5, 15.0), (17.5, 7.8), (33.0, 7.4), (40.0, 10.0), (41.0, 15.0)], 0.66);
        self.star((27.0, 11.5), 3.4);
        self.track(5.0, 55.0, 6);
        self.hull(&[(4.0, 21.4), (6.0, 16.2), (46.0, 16.2), (56.5, 20.0), (56.5, 21.4)], 0.56);
        for seam in [18.0, 30.0, 42.0] {
            self.canvas.shade(&Shape::rect(seam, 16.4, 0.6, 5.4), 0.6).rivet((seam + 6.0, 19.0));
        }
        for slat in [8.5, 11.0, 13.5] {
            self.canvas.shade(&Shape::line((slat + 0.5, 17.6), (slat, 20.0), 1.1), 0.35);
        }
        self.canvas.moulding(&Shape::circle((52.5, 17.4), 1.3), 1.0, FIRE.at(0.9));
    }

    fn jeep(&mut self) {
        self.steel(Shape::path(&[(13.0, 15.0), (15.0, 5.5), (20.0, 5.5), (21.0, 15.0)], 1.2), 0.5);
        self.armour(Shape::rounded(24.0, 11.0, 6.5, 9.0, 2.4), 0.36);
        self.canvas.moulding(&Shape::circle((27.8, 8.6), 2.7), 1.6, WOOD.at(0.98));
        self.canvas.fill(&Shape::circle((29.2, 8.8), 0.5), STEEL.at(0.0));
        self.armour(Shape::circle((27.4, 7.6), 3.6).within(Shape::rect(20.0, 0.0, 14.0, 7.6)), 0.62);
        self.armour(Shape::line((28.0, 13.2), (33.5, 14.0), 1.9), 0.46);
        self.glass(Shape::polygon(&[(35.0, 6.5), (37.0, 6.5), (41.0, 15.0), (37.5, 15.0)]));
        self.steel(Shape::rounded(5.5, 12.0, 4.5, 10.5, 2.0), 0.18);
        let (tub, bonnet) = ([(10.5, 14.8), (22.0, 14.8), (25.0, 18.0), (33.0, 18.0)], [(36.0, 14.8), (53.5, 15.6)]);
        self.hull(&[&tub[..], &bonnet, &[(55.0, 23.5), (10.5, 23.5)]].concat(), 0.6);
        self.steel(Shape::rounded(53.0, 22.0, 5.0, 2.4, 1.0), 0.66);
        self.canvas.moulding(&Shape::ellipse((55.0, 18.0), 1.1, 1.7), 1.0, FIRE.at(0.9));
        self.star((36.5, 20.2), 2.8);
        self.tyre(19.0, 5.4);
        self.tyre(46.5, 5.4);
    }

    fn msv(&mut self) {
        let raised = |shape: Shape| shape.turned((8.0, 14.0), -0.036);
        self.steel(Shape::polygon(&[(13.0, 18.0), (17.0, 10.0), (23.0, 10.0), (26.0, 18.0)]), 0.34);
        for (tail, y) in [(7.0, 8.4), (5.0, 12.0)] {
            let fins = Shape::polygon(&[(tail - 1.5, y - 3.0), (tail + 5.0, y), (tail - 1.5, y + 2.0)]);
            let nose = Shape::taper((tail + 24.0, y), (tail + 29.5, y), 3.2, 0.6);
            self.canvas.moulding(&raised(fins.with(nose)), 1.2, RED.at(0.55));
            self.canvas.moulding(&raised(Shape::rect(tail + 1.0, y - 1.6, 22.5, 3.2)), 1.5, STEEL.at(0.92));
        }
        self.armour(raised(Shape::rounded(13.0, 6.2, 6.0, 8.6, 0.8)), 0.5);
        self.track(4.0, 39.0, 4);
        self.hull(&[(3.5, 17.6), (41.0, 17.6), (41.0, 21.6), (3.5, 21.6)], 0.5);
        self.canvas.fill(&Shape::rect(5.0, 18.6, 33.0, 2.2), motifs::hazard);
        self.hull(&[(41.0, 8.5), (53.0, 8.5), (58.5, 16.0), (59.5, 24.0), (41.0, 24.0)], 0.62);
        self.glass(Shape::polygon(&[(46.0, 10.4), (52.2, 10.4), (55.8, 15.4), (46.0, 15.4)]));
        self.star((44.0, 18.6), 2.5);
        self.canvas.moulding(&Shape::ellipse((59.6, 19.0), 1.0, 1.6), 1.0, FIRE.at(0.9));
        self.tyre(51.5, 4.9);
    }

    fn helicopter(&mut self) {
        for strut in [34.0, 47.0] {
            self.steel(Shape::line((strut, 24.0), (strut - 1.0, 29.0), 1.0), 0.4);
        }
        self.steel(Shape::path(&[(27.0, 29.2), (52.0, 29.2), (55.0, 27.4)], 1.2), 0.56);
        self.steel(Shape::rect(35.8, 4.0, 2.4, 7.0), 0.42);
        self.armour(Shape::rounded(27.5, 8.6, 16.0, 8.0, 3.2), 0.48);
        self.hull(&[(2.5, 7.0), (5.0, 7.0), (11.0, 16.0), (5.0, 18.5)], 0.52);
        let body = Shape::taper((7.0, 15.6), (30.0, 17.0), 3.0, 6.4).with(Shape::ellipse((42.0, 18.6), 18.5, 7.0));
        self.armour(body, 0.6);
        self.canvas.stain(&Shape::rect(15.0, 14.2, 2.6, 3.8), WHITE);
        self.glass(Shape::ellipse((45.0, 17.4), 12.5, 6.6).within(Shape::rect(42.0, 9.0, 18.0, 8.2)));
        self.canvas.fill(&Shape::line((48.5, 11.0), (49.5, 17.0), 0.7), STEEL.at(0.1));
        self.canvas.stain(&Shape::polygon(&[(46.5, 20.0), (59.0, 20.0), (53.5, 23.6), (50.0, 23.2)]), RED.at(0.36));
        for tooth in [49.4, 51.8, 54.2, 56.4] {
            self.canvas.stain(&Shape::polygon(&[(tooth - 1.2, 20.0), (tooth + 1.2, 20.0), (tooth, 22.2)]), WHITE);
        }
        self.star((32.5, 17.2), 3.0);
        self.canvas.moulding(&Shape::taper((40.0, 23.0), (44.0, 23.0), 3.0, 1.0), 1.2, RED.at(0.55));
        self.steel(Shape::rounded(30.0, 21.4, 11.0, 3.2, 1.2), 0.85);

        let reach = 9.0 + 17.0 * polar((0.0, 0.0), 1.0, self.turns).1.abs();
        self.steel(Shape::line((37.0 - reach, 4.2), (37.0 + reach, 4.2), 1.1), 0.5);
        self.steel(Shape::rounded(34.5, 2.8, 5.0, 2.8, 1.2), 0.7);
        let tip = |half: f32| polar((5.6, 10.5), 4.4, self.turns + 0.14 + half);
        self.steel(Shape::line(tip(0.0), tip(0.5), 0.9), 0.75);
    }

    fn armour(&mut self, shape: Shape, tone: f32) {
        let [_, top, _, bottom] = shape.bounds;
        let paint = |_: f32, y: f32| self.paint.at(tone + 0.08 - 0.2 * (y - top) / (bottom - top));
        self.canvas.fill(&shape.clone().grown(0.6), self.paint.at(0.02)).bevel(&shape, 1.4, paint);
    }

    fn hull(&mut self, corners: &[Point], tone: f32) {
        self.armour(Shape::polygon(corners).grown(0.7), tone);
    }

    fn steel(&mut self, shape: Shape, tone: f32) {
        self.canvas.moulding(&shape, 1.2, STEEL.at(tone));
    }

    fn glass(&mut self, shape: Shape) {
        let sky = |x: f32, y: f32| if (x + y) % 8.0 < 1.6 { LAGOON.at(1.0) } else { SEA.at(1.25 - y * 0.032) };
        self.canvas.fill(&shape.clone().grown(0.6), STEEL.at(0.08)).fill(&shape, sky);
    }

    fn star(&mut self, centre: Point, radius: f32) {
        self.canvas.fill(&motifs::star(centre, radius).grown(0.15), WHITE);
    }

    fn hub(&mut self, centre: Point, radius: f32) {
        self.steel(Shape::circle(centre, radius), 0.62);
        for bolt in [0.0, 0.333, 0.667] {
            self.canvas.shade(&Shape::circle(polar(centre, radius * 0.5, self.turns + bolt), radius * 0.22), 0.35);
        }
    }

    fn tyre(&mut self, x: f32, radius: f32) {
        let centre = (x, GROUND - radius);
        self.canvas.shade(&Shape::circle(centre, radius + 1.4), 0.3);
        self.canvas.moulding(&Shape::circle(centre, radius - 0.3), 2.0, STEEL.at(0.17));
        self.hub(centre, radius * 0.5);
    }

    fn track(&mut self, left: f32, right: f32, wheels: u8) {
        let (belt, crawl) = (Shape::rounded(left, 20.0, right - left, GROUND - 20.0, 5.0), self.turns * 18.0);
        let links = |x: f32, _: f32| STEEL.at(if (x + crawl) % 3.0 < 1.8 { 0.34 } else { 0.1 });
        self.canvas.fill(&belt, links).fill(&belt.grown(-1.2), STEEL.at(0.04));
        for wheel in 0..wheels {
            self.hub((left + 5.0 + (right - left - 10.0) * f32::from(wheel) / f32::from(wheels - 1), 25.2), 3.0);
        }
    }
}

//! Signs for fuel and for each kind of ammunition.

use crate::art::palette::{FIRE, GRASS, RED, STEEL, WHITE};
use crate::art::{Canvas, Shape, motifs};

#[derive(Clone, Copy)]
pub enum Symbol {
    Grenade,
    Rocket,
    Mine,
    Missile,
    Shell,
    Fuel,
}

impl Symbol {
    /// A picture of 9 by 13 texels.
    pub fn picture(self) -> Canvas {
        let mut sign = Canvas::new(9, 13).upright();
        let fins = Shape::polygon(&[(4.5, 5.0), (8.6, 12.0), (0.4, 12.0)]);
        match self {
            Symbol::Grenade => sign
                .bevel(&Shape::ellipse((4.5, 8.0), 2.9, 4.2), 3.0, GRASS.at(0.55))
                .shade(&Shape::rect(0.0, 6.0, 9.0, 1.0).with(Shape::rect(0.0, 9.0, 9.0, 1.0)), 0.6)
                .fill(&Shape::rect(3.0, 2.0, 3.0, 2.0).with(Shape::rect(6.0, 2.0, 1.0, 1.0)), STEEL.at(0.8)),
            Symbol::Rocket => sign
                .fill(&fins, RED.at(0.5))
                .bevel(&motifs::shell((4.5, 11.0), 5.0, 11.4), 1.5, WHITE)
                .stain(&Shape::rect(0.0, 0.0, 9.0, 4.0), RED.at(0.6)),
            Symbol::Mine => sign
                .fill(&Shape::rect(3.0, 3.0, 3.0, 3.0), RED.at(0.6))
                .bevel(&Shape::rounded(1.0, 5.0, 7.0, 6.0, 2.4), 2.0, STEEL.at(0.66))
                .stain(&Shape::rect(0.0, 8.0, 9.0, 1.0), FIRE.at(0.7)),
            Symbol::Missile => sign
                .fill(&fins.within(Shape::rect(1.0, 8.0, 7.0, 4.0)), STEEL.at(0.62))
                .fill(&motifs::shell((4.5, 12.0), 3.0, 12.6), STEEL.at(0.9))
                .stain(&Shape::rect(0.0, 0.0, 9.0, 4.0), FIRE.at(0.45)),
            Symbol::Shell => sign
                .bevel(&motifs::shell((4.5, 12.0), 5.0, 12.0), 2.0, FIRE.at(0.66))
                .stain(&Shape::rect(0.0, 0.0, 9.0, 5.0), STEEL.at(0.8))
                .shade(&Shape::rect(0.0, 10.0, 9.0, 1.0), 0.6),
            Symbol::Fuel => sign
                .bevel(&motifs::droplet((4.5, 8.0), 3.7), 2.0, RED.at(0.6))
                .fill(&Shape::rect(3.0, 7.0, 1.0, 2.0), WHITE),
        };
        sign
    }
}

//! Hides the gauge of mines on the MSV's dashboard, for games in which none can be laid.

use openrf_data::program::hud::Point;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, cels};
use openrf_sim::dashboard::gauges;

use super::pen::{Pen, pixels};
use crate::Placed;

/// How far the cover reaches past the bar: left, up, right and down. A gauge's slot, name and sign are painted on the
/// dashboard, and no table says where. This is room for them that stays clear of the other instruments.
const MARGINS: [i32; 4] = [13, 8, 3, 4];

/// A blank patch, in the colour that is commonest on the part of the dashboard that it hides.
#[derive(Debug)]
pub(super) struct MineCover {
    corner: Point,
    size: Point,
    colour: u8,
}

impl MineCover {
    pub fn new(data: &GameData) -> MineCover {
        let [_, _, gauge] = gauges(data.program.vehicle(VehicleKind::Msv));
        let dashboard = Placed::new(&data.art, cels::DASHBOARDS + VehicleKind::Msv as i32).cel;
        let (width, height) = (dashboard.width as usize, dashboard.height as usize);
        let [left, up, right, down] = MARGINS;
        let within = |from: i32, to: i32, limit: usize| (from.max(0) as usize)..((to + 1).max(0) as usize).min(limit);
        let columns = within(gauge.left.int() - left, gauge.right.int() + right, width);
        let rows = within(gauge.top.int() - up, gauge.bottom.int() + down, height);

        let texels = dashboard.pixels().unwrap_or_default();
        let mut counts = [0_usize; 256];
        for row in rows.clone().filter_map(|row| texels.get(row * width..)?.get(columns.clone())) {
            row.iter().for_each(|&index| counts[usize::from(index)] += 1);
        }
        MineCover {
            corner: pixels(columns.start as i32, rows.start as i32),
            size: pixels(columns.len() as i32, rows.len() as i32),
            colour: (0..=u8::MAX).max_by_key(|&index| counts[usize::from(index)]).unwrap_or(0),
        }
    }

    /// `dashboard` is where the dashboard's corner is.
    pub fn paint(&self, pen: &mut Pen, dashboard: Point) {
        pen.fill(dashboard + self.corner, self.size, self.colour);
    }
}

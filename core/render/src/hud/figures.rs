//! The stock and ammunition figures of the vehicle that is chosen in the bunker.

use openrf_data::cels::{DIGITS, GRENADE_ICON, MINE_ICON, MISSILE_ICON, ROCKET_ICON, SHELL_ICON, VEHICLE_CARDS};
use openrf_data::program::hud::Point;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::dashboard::Stock;

use super::pen::{Pen, pixels};

/// By vehicle kind.
const CARDS: [i32; 4] = [VEHICLE_CARDS + 2, VEHICLE_CARDS, VEHICLE_CARDS + 3, VEHICLE_CARDS + 1];

/// Where each line's icon and number go.
const LINES: [(Point, Point); 3] =
    [(pixels(21, 6), pixels(44, 8)), (pixels(21, 31), pixels(32, 33)), (pixels(53, 32), pixels(65, 33))];

pub(super) fn paint(pen: &mut Pen, origin: Point, stock: Stock, shows_mines: bool) {
    // The original has these numbers built in, whatever the vehicles really carry.
    let (first, second) = match stock.vehicle {
        VehicleKind::Tank => ((SHELL_ICON, 150), None),
        VehicleKind::Jeep => ((GRENADE_ICON, 16), None),
        VehicleKind::Msv => ((ROCKET_ICON, 100), shows_mines.then_some((MINE_ICON, stock.mine_reserve))),
        VehicleKind::Helicopter => ((SHELL_ICON, 100), Some((MISSILE_ICON, 50))),
    };
    let lines = [(CARDS[stock.vehicle as usize], stock.count), first].into_iter().chain(second);
    for ((icon, number), (icon_at, number_at)) in lines.zip(LINES) {
        pen.blit(icon, origin + icon_at);
        for (digit, x) in digits(number) {
            pen.blit(DIGITS + i32::from(digit), origin + number_at + pixels(x, 0));
        }
    }
}

/// Each digit and its offset. The original knows no hundreds but the first, so an unlimited stock of 255 reads 155.
pub(super) fn digits(number: u8) -> impl Iterator<Item = (u8, i32)> {
    let digits = [(number > 99).then_some(1), (number > 9).then_some(number / 10 % 10), Some(number % 10)];
    digits.into_iter().flatten().scan(0, |x, digit| {
        let next = *x + if digit == 1 { 6 } else { 8 };
        Some((digit, std::mem::replace(x, next)))
    })
}

//! The stock and ammunition figures of the vehicle that is chosen in the bunker.

use openrf_data::Players;
use openrf_data::program::hud::Point;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::dashboard::Figures;

use super::pen::{Pen, pixels};

const FIRST_DIGIT: i32 = 2146;
const GRENADE: i32 = 2156;
const ROCKET: i32 = 2157;
const MINE: i32 = 2158;
const MISSILE: i32 = 2159;
const SHELL: i32 = 2160;
/// By vehicle kind.
const VEHICLES: [i32; 4] = [2163, 2161, 2164, 2162];

/// Where each line's icon and number go.
const LINES: [(Point, Point); 3] =
    [(pixels(21, 6), pixels(44, 8)), (pixels(21, 31), pixels(32, 33)), (pixels(53, 32), pixels(65, 33))];

pub(super) fn paint(pen: &mut Pen, origin: Point, figures: Figures, players: Players) {
    // The original has these numbers built in, whatever the vehicles really carry.
    let (first, second) = match figures.vehicle {
        VehicleKind::Tank => ((SHELL, 150), None),
        VehicleKind::Jeep => ((GRENADE, 16), None),
        VehicleKind::Msv => ((ROCKET, 100), (players == Players::Two).then_some((MINE, figures.mine_reserve))),
        VehicleKind::Helicopter => ((SHELL, 100), Some((MISSILE, 50))),
    };
    let lines = [(VEHICLES[figures.vehicle as usize], figures.stock), first].into_iter().chain(second);
    for ((icon, number), (icon_at, number_at)) in lines.zip(LINES) {
        pen.blit(icon, origin + icon_at);
        for (digit, x) in digits(number) {
            pen.blit(FIRST_DIGIT + i32::from(digit), origin + number_at + pixels(x, 0));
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

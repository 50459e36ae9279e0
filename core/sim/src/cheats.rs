//! Cheats. Which are on is no part of the state: they are granted anew before each step.

use crate::rules::flag;
use crate::{Sim, Team, vehicle};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Cheats: u8 {
        const FUEL = 1;
        const AMMUNITION = 2;
        /// No hit hurts. Deep water still sinks.
        const ARMOUR = 4;
        /// A lost vehicle is replaced.
        const VEHICLES = 8;
        /// The enemy's flag shows at once, in the building where it is hidden.
        const FLAG = 16;
    }
}

impl Cheats {
    pub const CODES: [(&str, Self); 5] = [
        ("fuel", Self::FUEL),
        ("ammunition", Self::AMMUNITION),
        ("armour", Self::ARMOUR),
        ("vehicles", Self::VEHICLES),
        ("flag", Self::FLAG),
    ];

    /// Codes in any case, joined by `+` as RetroArch joins those of one cheat. The error is the first unknown one.
    pub fn parse(codes: &str) -> Result<Self, &str> {
        let known = |code: &str| Self::CODES.iter().find(|(name, _)| name.eq_ignore_ascii_case(code));
        let codes = codes.split('+').map(str::trim).filter(|code| !code.is_empty());
        codes.map(|code| known(code).map(|&(_, cheat)| cheat).ok_or(code)).collect()
    }
}

impl Sim<'_> {
    /// Call it before [`Sim::step`], on the same `Sim`.
    pub fn grant(&mut self, team: Team, cheats: Cheats) {
        let cx = &mut self.context();
        vehicle::grant(cx, team, cheats);
        if cheats.contains(Cheats::FLAG)
            && cx.world().flag_of(team.other()).is_none()
            && let Some(cell) = cx.world().army(team.other()).hiding_cell
        {
            flag::reveal(cx, team.other(), cell.centre());
        }
        self.events.is_invulnerable[team.index()] = cheats.contains(Cheats::ARMOUR);
    }
}

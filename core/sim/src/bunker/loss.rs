//! After a vehicle is lost: the skull's laugh, and what is left to the player.

use super::Mode;
use crate::Outcome;
use crate::prelude::*;

const SLOW_FADE: Fix = Fix(0x51e);
const PAUSE_TICKS: i32 = 30;
const LAUGH_RATE: Fix = Fix(0x4ccc);
const LAUGH_FRAMES: Fix = Fix::from_int(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum FlyBack {
    #[n(0)]
    Waiting,
    #[n(1)]
    Fading,
    #[n(2)]
    Laughing,
    #[n(3)]
    Leaving,
    #[n(4)]
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Spectating {
    #[n(0)]
    TallyFading,
    #[n(1)]
    Brightening,
    #[n(2)]
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Out,
    /// It has nothing left, but the other team can still win.
    Watching,
    /// It has no jeep, and can at best force a draw.
    Defending,
    Alive,
}

impl World {
    pub fn standing(&self, team: Team) -> Standing {
        let has_jeep = |team| {
            let drives_one = self.vehicle_of(team).and_then(|slot| self.vehicle_kind(slot)) == Some(VehicleKind::Jeep);
            drives_one || self.army(team).stock[VehicleKind::Jeep as usize] != 0
        };
        if has_jeep(team) {
            Standing::Alive
        } else if self.players == Players::One || !has_jeep(team.other()) {
            Standing::Out
        } else if self.army(team).stock != [0; 4] {
            Standing::Defending
        } else {
            Standing::Watching
        }
    }
}

impl Sim<'_> {
    /// Losing a jeep earns the laugh however it happens.
    pub(crate) fn return_quietly(&mut self, team: Team) {
        if self.world.standing(team) >= Standing::Defending && self.screen(team).last_kind != VehicleKind::Jeep {
            self.screen(team).mode = Mode::FadeOut;
        } else {
            self.start_fly_back(team);
        }
    }

    pub(crate) fn start_fly_back(&mut self, team: Team) {
        let deadline = self.now() + PAUSE_TICKS;
        let screen = self.screen(team);
        (screen.mode, screen.deadline, screen.laugh_clock) = (Mode::FlyBack(FlyBack::Waiting), deadline, Fix::ZERO);
    }

    pub(super) fn fly_back(&mut self, team: Team, stage: FlyBack) {
        let (now, dt) = (self.now(), self.dt());
        let screen = self.screen(team);
        match stage {
            FlyBack::Waiting if screen.deadline < now => screen.mode = Mode::FlyBack(FlyBack::Fading),
            FlyBack::Waiting | FlyBack::GameOver => {}
            FlyBack::Fading => {
                screen.fade = (screen.fade - SLOW_FADE * dt).max(Fix::ZERO);
                if screen.fade == Fix::ZERO {
                    screen.mode = Mode::FlyBack(FlyBack::Laughing);
                    self.play(SoundId::SKULL_LAUGH, None);
                }
            }
            FlyBack::Laughing => {
                screen.laugh_clock += LAUGH_RATE * dt;
                if screen.laugh_clock >= LAUGH_FRAMES {
                    self.pass_sentence(team);
                }
            }
            FlyBack::Leaving => self.fade_to_bunker(team),
        }
    }

    fn pass_sentence(&mut self, team: Team) {
        let standing = self.world.standing(team);
        let screen = self.screen(team);
        match standing {
            Standing::Out => {
                screen.mode = Mode::FlyBack(FlyBack::GameOver);
                self.world.outcome = Some(Outcome::Nobody);
            }
            Standing::Watching => {
                (screen.laugh_clock, screen.fade, screen.icon_fade) = (LAUGH_FRAMES - Fix(1), Fix::ONE, -Fix::ONE);
                screen.mode = Mode::Spectating(Spectating::TallyFading);
            }
            Standing::Defending | Standing::Alive => {
                (screen.laugh_clock, screen.fade, screen.mode) = (Fix::ZERO, Fix::ONE, Mode::FlyBack(FlyBack::Leaving));
            }
        }
    }

    pub(super) fn spectate(&mut self, team: Team, stage: Spectating) {
        let step = SLOW_FADE * self.dt();
        let screen = self.screen(team);
        match stage {
            Spectating::TallyFading => {
                screen.icon_fade = (screen.icon_fade + step).min(Fix::ZERO);
                if screen.icon_fade == Fix::ZERO {
                    (screen.last_kind, screen.fade) = (VehicleKind::Tank, Fix::ZERO);
                    screen.mode = Mode::Spectating(Spectating::Brightening);
                }
            }
            Spectating::Brightening => {
                screen.fade = (screen.fade + step).min(Fix::ONE);
                if screen.fade == Fix::ONE {
                    screen.mode = Mode::Spectating(Spectating::Watching);
                }
            }
            Spectating::Watching => {}
        }
    }
}

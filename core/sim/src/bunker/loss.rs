//! After a vehicle is lost: the skull's laugh, and what is left to the player.

use minicbor::{Decode, Encode};
use openrf_data::Players;
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::VehicleKind;

use super::{KEY, Mode, fade_to_bunker};
use crate::world::{Team, World};
use crate::{Context, Outcome};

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

/// Goes back to the bunker without the skull, unless the lost vehicle was a jeep or the team has nothing left.
pub(crate) fn return_quietly(cx: &mut Context, team: Team) {
    if cx.world().standing(team) >= Standing::Defending && cx.screen_mut(KEY, team).last_kind != VehicleKind::Jeep {
        cx.screen_mut(KEY, team).mode = Mode::FadeOut;
    } else {
        start_fly_back(cx, team);
    }
}

pub(crate) fn start_fly_back(cx: &mut Context, team: Team) {
    let deadline = cx.now() + PAUSE_TICKS;
    let screen = cx.screen_mut(KEY, team);
    screen.mode = Mode::FlyBack(FlyBack::Waiting);
    screen.deadline = deadline;
    screen.laugh_clock = Fix::ZERO;
}

pub(super) fn fly_back(cx: &mut Context, team: Team, stage: FlyBack) {
    let now = cx.now();
    let dt = cx.dt();
    let screen = cx.screen_mut(KEY, team);
    match stage {
        FlyBack::Waiting if screen.deadline < now => screen.mode = Mode::FlyBack(FlyBack::Fading),
        FlyBack::Waiting | FlyBack::GameOver => {}
        FlyBack::Fading => {
            screen.fade = (screen.fade - SLOW_FADE * dt).max(Fix::ZERO);
            if screen.fade == Fix::ZERO {
                screen.mode = Mode::FlyBack(FlyBack::Laughing);
                cx.play(SoundId::SKULL_LAUGH, None);
            }
        }
        FlyBack::Laughing => {
            screen.laugh_clock += LAUGH_RATE * dt;
            if screen.laugh_clock >= LAUGH_FRAMES {
                finish_laugh(cx, team);
            }
        }
        FlyBack::Leaving => fade_to_bunker(cx, team),
    }
}

fn finish_laugh(cx: &mut Context, team: Team) {
    let standing = cx.world().standing(team);
    let screen = cx.screen_mut(KEY, team);
    match standing {
        Standing::Out => {
            screen.mode = Mode::FlyBack(FlyBack::GameOver);
            cx.end_game(Outcome::Nobody);
        }
        Standing::Watching => {
            screen.laugh_clock = LAUGH_FRAMES - Fix(1);
            screen.fade = Fix::ONE;
            screen.icon_fade = -Fix::ONE;
            screen.mode = Mode::Spectating(Spectating::TallyFading);
        }
        Standing::Defending | Standing::Alive => {
            screen.laugh_clock = Fix::ZERO;
            screen.fade = Fix::ONE;
            screen.mode = Mode::FlyBack(FlyBack::Leaving);
        }
    }
}

pub(super) fn spectate(cx: &mut Context, team: Team, stage: Spectating) {
    let step = SLOW_FADE * cx.dt();
    let screen = cx.screen_mut(KEY, team);
    match stage {
        Spectating::TallyFading => {
            screen.icon_fade = (screen.icon_fade + step).min(Fix::ZERO);
            if screen.icon_fade == Fix::ZERO {
                screen.last_kind = VehicleKind::Tank;
                screen.fade = Fix::ZERO;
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

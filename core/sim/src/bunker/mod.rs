//! What each player's view is doing: choosing a vehicle, launching it, playing, or mourning it.

mod launch;
pub mod lift;
mod loss;
mod skull;

pub use loss::{FlyBack, Spectating, Standing};
pub use skull::Skull;

use crate::InputWord;
use crate::dashboard::Notice;
use crate::prelude::*;

const QUICK_FADE: Fix = Fix(0x11eb);
const PLATFORM_AT_REST: Fix = Fix::from_int(110);

/// Indices into a bay's neighbours.
const UP: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Mode {
    #[default]
    #[n(0)]
    Selection,
    /// At this step of the vehicle's launch script.
    #[n(1)]
    Launch(#[n(0)] u8),
    #[n(2)]
    FadeIn,
    #[n(3)]
    Playing,
    #[n(4)]
    FadeOut,
    #[n(5)]
    FlyBack(#[n(0)] FlyBack),
    /// For a player with nothing left, while the other plays on.
    #[n(6)]
    Spectating(#[n(0)] Spectating),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Screen {
    #[n(0)]
    pub mode: Mode,
    /// From 0 for dark to 1 for clear.
    #[n(1)]
    pub fade: Fix,
    #[n(2)]
    pub selection: VehicleKind,
    #[n(3)]
    pub platform_y: Fix,
    /// How far the chosen vehicle has moved from its bay.
    #[n(4)]
    pub picture_dx: Fix,
    #[n(5)]
    pub picture_dy: Fix,
    /// The kind of the latest vehicle.
    #[n(6)]
    pub last_kind: VehicleKind,
    /// When the fly-back starts to fade.
    #[n(7)]
    deadline: Tick,
    /// In frames of the skull's mouth.
    #[n(8)]
    pub laugh_clock: Fix,
    /// From -1 up to 0, as the tally makes way for the spectator's icons.
    #[n(9)]
    pub icon_fade: Fix,
    #[n(10)]
    pub skull: Skull,
}

impl Screen {
    pub fn is_in_bunker(&self) -> bool {
        matches!(self.mode, Mode::Selection | Mode::Launch(_))
    }

    pub fn shows_world(&self) -> bool {
        matches!(
            self.mode,
            Mode::FadeIn | Mode::Playing | Mode::FadeOut | Mode::FlyBack(FlyBack::Waiting | FlyBack::Fading)
        )
    }
}

impl Sim<'_> {
    pub(crate) fn screen(&mut self, team: Team) -> &mut Screen {
        &mut self.world.army_mut(team).screen
    }

    pub(crate) fn update_screen(&mut self, team: Team) {
        let step = QUICK_FADE * self.dt();
        let screen = self.screen(team);
        match screen.mode {
            Mode::Selection => {
                screen.fade = (screen.fade + step).min(Fix::ONE);
                self.choose_vehicle(team);
            }
            Mode::Launch(position) => self.run_launch_script(team, position),
            Mode::FadeIn => {
                screen.fade += step;
                if screen.fade > Fix::ONE {
                    (screen.fade, screen.mode) = (Fix::ONE, Mode::Playing);
                }
            }
            Mode::Playing => {}
            Mode::FadeOut => self.fade_to_bunker(team),
            Mode::FlyBack(stage) => self.fly_back(team, stage),
            Mode::Spectating(stage) => self.spectate(team, stage),
        }
    }

    fn fade_to_bunker(&mut self, team: Team) {
        let step = QUICK_FADE * self.dt();
        self.screen(team).fade -= step;
        if self.screen(team).fade <= Fix::ZERO {
            self.enter_selection(team);
        }
    }

    pub(crate) fn enter_selection(&mut self, team: Team) {
        let army = self.world.army_mut(team);
        let screen = &mut army.screen;
        screen.selection =
            VehicleKind::ALL.into_iter().find(|&kind| army.stock[kind as usize] != 0).unwrap_or_default();
        (screen.mode, screen.platform_y) = (Mode::Selection, PLATFORM_AT_REST);
        (screen.fade, screen.picture_dx, screen.picture_dy) = (Fix::ZERO, Fix::ZERO, Fix::ZERO);
        self.tell_dashboard(team, Notice::Selection);
    }

    fn choose_vehicle(&mut self, team: Team) {
        let (program, army) = (self.program(), self.world.army_mut(team));
        let (input, before) = (army.input, army.screen.selection);
        let axes = [
            ([(InputWord::UP, UP), (InputWord::DOWN, DOWN)], [LEFT, RIGHT]),
            ([(InputWord::LEFT, LEFT), (InputWord::RIGHT, RIGHT)], [UP, DOWN]),
        ];
        for (ways, fallbacks) in axes {
            let Some((_, way)) = ways.into_iter().find(|&(pressed, _)| input.has(pressed)) else { continue };
            let next = program.vehicle(army.screen.selection).neighbours[way];
            let [first, second] = fallbacks.map(|way| program.vehicle(next).neighbours[way]);
            let choices = [next, if first == next { second } else { first }];
            army.screen.selection =
                choices.into_iter().find(|&kind| army.stock[kind as usize] != 0).unwrap_or(army.screen.selection);
        }
        let pressed = input.has(InputWord::BUTTON_1) && !army.previous_input.has(InputWord::BUTTON_1);
        let launches = pressed && army.screen.fade >= Fix::ONE;
        if army.screen.selection != before {
            self.play(SoundId::SELECTION_CLICK, None);
        }
        // In the original a lift that is still going down destroys the new one, and the player is locked out.
        if launches && self.world.lift_of(team).is_none() && self.call_lift(team).is_some() {
            self.screen(team).mode = Mode::Launch(0);
        }
    }
}

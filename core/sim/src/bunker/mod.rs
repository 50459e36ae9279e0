//! What each player's view is doing: choosing a vehicle, launching it, playing, or showing the skull after a loss.

mod launch;
mod loss;
mod map_window;
mod skull;

pub use loss::{FlyBack, Spectating, Standing};
pub(crate) use loss::{return_quietly, start_fly_back};
pub use skull::Skull;

use minicbor::{Decode, Encode};
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;
use openrf_data::program::vehicle::VehicleKind;

use crate::context::define_key;
use crate::dashboard::Notice;
use crate::fields::{getters, staging};
use crate::world::{Army, Team, Tick};
use crate::{Context, InputWord, lift};

define_key!();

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
    /// The map of the whole island, which opens from selection and returns to it.
    #[n(7)]
    MapWindow,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Screen {
    #[n(0)]
    mode: Mode,
    /// From 0 for dark to 1 for clear.
    #[n(1)]
    fade: Fix,
    #[n(2)]
    selection: VehicleKind,
    #[n(3)]
    platform_y: Fix,
    /// How far the chosen vehicle has moved from its bay.
    #[n(4)]
    vehicle_dx: Fix,
    #[n(5)]
    vehicle_dy: Fix,
    /// The kind of the latest vehicle.
    #[n(6)]
    last_kind: VehicleKind,
    /// When the fly-back starts to fade.
    #[n(7)]
    deadline: Tick,
    /// In frames of the skull's mouth.
    #[n(8)]
    laugh_clock: Fix,
    /// From -1 up to 0, as the tally makes way for the spectator's icons.
    #[n(9)]
    icon_fade: Fix,
    #[n(10)]
    skull: Skull,
}

getters!(Screen {
    mode: Mode,
    fade: Fix,
    selection: VehicleKind,
    platform_y: Fix,
    vehicle_dx: Fix,
    vehicle_dy: Fix,
    last_kind: VehicleKind,
    laugh_clock: Fix,
    icon_fade: Fix,
    skull: Skull,
});
staging!(Screen {
    mode_mut -> mode: Mode,
    fade_mut -> fade: Fix,
    selection_mut -> selection: VehicleKind,
    platform_y_mut -> platform_y: Fix,
    laugh_clock_mut -> laugh_clock: Fix,
    icon_fade_mut -> icon_fade: Fix,
    skull_mut -> skull: Skull,
});

impl Screen {
    /// Goes straight to showing the world, for the map viewer.
    pub(crate) fn show_world(&mut self) {
        self.mode = Mode::Playing;
    }

    pub fn is_in_bunker(&self) -> bool {
        matches!(self.mode, Mode::Selection | Mode::MapWindow | Mode::Launch(_))
    }

    /// Whether the player has lost every vehicle, and can only wait for the other.
    pub fn is_spectating(&self) -> bool {
        matches!(self.mode, Mode::Spectating(_))
    }

    pub fn shows_world(&self) -> bool {
        matches!(
            self.mode,
            Mode::FadeIn | Mode::Playing | Mode::FadeOut | Mode::FlyBack(FlyBack::Waiting | FlyBack::Fading)
        )
    }
}

/// Fades the team's view out, and then back to the bunker.
pub(crate) fn fade_out(cx: &mut Context, team: Team) {
    cx.screen_mut(KEY, team).mode = Mode::FadeOut;
}

pub(crate) fn note_vehicle(cx: &mut Context, team: Team, kind: VehicleKind) {
    cx.screen_mut(KEY, team).last_kind = kind;
}

pub(crate) fn update(cx: &mut Context, team: Team) {
    let step = QUICK_FADE * cx.dt();
    let screen = cx.screen_mut(KEY, team);
    match screen.mode {
        Mode::Selection => {
            screen.fade = (screen.fade + step).min(Fix::ONE);
            choose_vehicle(cx, team);
        }
        Mode::MapWindow => map_window::close_if_asked(cx, team),
        Mode::Launch(position) => launch::run_script(cx, team, position),
        Mode::FadeIn => {
            screen.fade += step;
            if screen.fade > Fix::ONE {
                screen.fade = Fix::ONE;
                screen.mode = Mode::Playing;
            }
        }
        Mode::Playing => {}
        Mode::FadeOut => fade_to_bunker(cx, team),
        Mode::FlyBack(stage) => loss::fly_back(cx, team, stage),
        Mode::Spectating(stage) => loss::spectate(cx, team, stage),
    }
}

fn fade_to_bunker(cx: &mut Context, team: Team) {
    let step = QUICK_FADE * cx.dt();
    cx.screen_mut(KEY, team).fade -= step;
    if cx.screen_mut(KEY, team).fade <= Fix::ZERO {
        enter_selection(cx, team);
    }
}

pub(crate) fn enter_selection(cx: &mut Context, team: Team) {
    let stock = cx.world().army(team).stock;
    let screen = cx.screen_mut(KEY, team);
    screen.selection = VehicleKind::ALL.into_iter().find(|&kind| stock[kind as usize] != 0).unwrap_or_default();
    screen.mode = Mode::Selection;
    screen.platform_y = PLATFORM_AT_REST;
    screen.fade = Fix::ZERO;
    screen.vehicle_dx = Fix::ZERO;
    screen.vehicle_dy = Fix::ZERO;
    cx.tell_dashboard(team, Notice::Selection);
}

fn choose_vehicle(cx: &mut Context, team: Team) {
    let program = cx.program();
    let Army { input, stock, .. } = *cx.world().army(team);
    let pressed = new_presses(cx, team);
    let screen = cx.screen_mut(KEY, team);
    let before = screen.selection;
    let axes = [
        ([(InputWord::UP, UP), (InputWord::DOWN, DOWN)], [LEFT, RIGHT]),
        ([(InputWord::LEFT, LEFT), (InputWord::RIGHT, RIGHT)], [UP, DOWN]),
    ];
    for (ways, fallbacks) in axes {
        let Some((_, way)) = ways.into_iter().find(|&(pressed, _)| input.contains(pressed)) else { continue };
        let next = program.vehicle(screen.selection).neighbours[way];
        let [first, second] = fallbacks.map(|way| program.vehicle(next).neighbours[way]);
        let choices = [next, if first == next { second } else { first }];
        screen.selection = choices.into_iter().find(|&kind| stock[kind as usize] != 0).unwrap_or(screen.selection);
    }
    let is_clear = screen.fade >= Fix::ONE;
    let launches = is_clear && pressed.contains(InputWord::BUTTON_1);
    if screen.selection != before {
        cx.play(SoundId::SELECTION_CLICK, None);
    }
    // In the original a lift that is still going down destroys the new one, and the player is locked out.
    if launches && cx.world().lift_of(team).is_none() && lift::call(cx, team).is_some() {
        cx.screen_mut(KEY, team).mode = Mode::Launch(0);
    } else if is_clear {
        map_window::open_if_asked(cx, team);
    }
}

fn new_presses(cx: &Context, team: Team) -> InputWord {
    let army = cx.world().army(team);
    army.input.difference(army.previous_input)
}

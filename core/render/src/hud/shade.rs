//! The shade under which a view fades to and from black.

use openrf_data::math::Fix;
use openrf_sim::Rules;
use openrf_sim::bunker::{FlyBack, Mode, Screen};

/// How much the bunker or the world is darkened, from 0 to 0xffff. The skull goes on top, and dashboards are left alone.
pub(super) fn darkness(rules: Rules, screen: &Screen) -> Option<i32> {
    let fade = (screen.fade() < Fix::ONE).then(|| screen.fade().0.max(0))?;
    match (rules, screen.mode()) {
        // The reference port's scale is wrong, so a fade dims the bunker by one step and never darkens it.
        (Rules::Reference, _) => screen.is_in_bunker().then_some(fade >> 10),
        // Ours: the original's timing is known, but not its level. This is the level of its skull screens.
        (
            Rules::Original,
            Mode::Selection | Mode::Launch(_) | Mode::FadeIn | Mode::FadeOut | Mode::FlyBack(FlyBack::Fading),
        ) => Some(0xffff - fade),
        (Rules::Original, _) => None,
    }
}

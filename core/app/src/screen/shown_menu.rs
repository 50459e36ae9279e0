//! Tells when a menu's picture can stay as it is.

use crate::Role;
use crate::flow::{Local, Screen};
use crate::menu::Menu;
use crate::state::{Choices, State};

/// All that a menu's picture depends on and that can change from one frame to the next. A loaded state, another
/// presentation or a frame on another screen changes more, so after those it is thrown away.
pub struct ShownMenu {
    menu: Menu,
    choices: Choices,
    records: u32,
    netplay: Option<Role>,
    /// A picture that could not be read is tried again.
    has_backdrop: bool,
}

fn menu_of(state: &State) -> Option<&Menu> {
    match &state.session.screen {
        Screen::Title { menu, .. } | Screen::Paused(_, menu) if state.session.level_fade.is_none() => Some(menu),
        _ => None,
    }
}

impl ShownMenu {
    pub fn of(state: &State, local: &Local, has_backdrop: impl FnOnce() -> bool) -> Option<Self> {
        Some(Self {
            menu: menu_of(state)?.clone(),
            choices: state.session.choices.clone(),
            records: local.records.revision(),
            netplay: local.netplay,
            has_backdrop: has_backdrop(),
        })
    }

    pub fn is_current(&self, state: &State, local: &Local, has_backdrop: bool) -> bool {
        menu_of(state) == Some(&self.menu)
            && self.choices == state.session.choices
            && self.records == local.records.revision()
            && self.netplay == local.netplay
            && self.has_backdrop == has_backdrop
    }
}

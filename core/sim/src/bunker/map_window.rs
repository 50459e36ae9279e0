//! Opening and closing the bunker's map. The battle goes on behind it.

use super::{KEY, Mode, new_presses};
use crate::{Context, InputWord, Rules, Team};

const OPENING_BUTTONS: InputWord = InputWord::BUTTON_2.union(InputWord::BUTTON_3);
const CLOSING_BUTTONS: InputWord = OPENING_BUTTONS.union(InputWord::BUTTON_1);

/// Ours: it takes a new press, in a step with no launch. The selection and the fade are kept, and no sound plays.
pub(super) fn open_if_asked(cx: &mut Context, team: Team) {
    if cx.world().rules == Rules::Original && new_presses(cx, team).intersects(OPENING_BUTTONS) {
        cx.screen_mut(KEY, team).mode = Mode::MapWindow;
    }
}

/// Ours: it takes a new press, which does nothing else.
pub(super) fn close_if_asked(cx: &mut Context, team: Team) {
    if new_presses(cx, team).intersects(CLOSING_BUTTONS) {
        cx.screen_mut(KEY, team).mode = Mode::Selection;
    }
}

//! One file for each page of the menus.

mod battle_status;
mod controls;
mod epilogue;
mod level_select;
mod name_entry;
mod pause;
mod player_setup;
mod report_card;
mod results;
mod scores;
mod skirmish_setup;
mod title;

pub use controls::Controls;
pub use epilogue::Epilogue;
pub use level_select::LevelSelect;
pub use name_entry::{NameEntry, Purpose, Win};
pub use pause::{Confirm, Pause};
pub use player_setup::PlayerSetup;
pub use results::Results;
pub use scores::{Anchor, DeleteRow, Scores};
pub use skirmish_setup::SkirmishSetup;
pub use title::{Strengths, Title};

/// What every page uses.
mod prelude {
    pub use minicbor::{Decode, Encode};

    pub(super) use super::super::{Command, Context, MenuPage, Page, PaintContext, Previews, Reply, cursor::Cursor};
    pub use crate::controls::Press;
    pub use crate::ui::*;
}

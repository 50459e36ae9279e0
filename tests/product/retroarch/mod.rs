//! The core inside the real RetroArch.

mod current;
pub mod driver;
mod install;
mod make_play;
mod netplay;
mod netplay_menu;
mod netplay_pads;
mod play;
mod replays;
mod shaders;
mod witness;

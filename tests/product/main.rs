//! The whole product: the built library through its C ABI, and inside the real RetroArch.
#![cfg(target_os = "linux")]

mod abi;
mod allocation;
mod buildbot;
mod cheats;
mod content;
mod controls;
mod exactness;
mod failed_reads;
mod harness;
mod journeys;
mod languages;
mod map_content;
mod memory;
mod options;
mod presentation;
mod read_budget;
mod refusals;
mod retroarch;
mod rgb565;
mod soak;
mod sound_ramps;
mod states;

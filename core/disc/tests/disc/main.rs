//! Discs as players have them, made by tools that this project did not write.

mod cue_sheets;
mod folders;
mod images;
mod oddities;
mod properties;
mod refusals;
mod sample;
mod zips;

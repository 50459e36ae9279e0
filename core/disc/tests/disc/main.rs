//! Discs as players have them, made by tools that this project did not write.

mod burners;
mod cue_sheets;
mod damage;
mod folders;
mod images;
mod oddities;
mod playlists;
mod properties;
mod refusals;
mod sample;
mod zips;

//! The application over the built-in disc, driven by pad as a frontend would drive it.

mod console;
mod demos;
mod ending;
mod fades;
mod guidance;
mod installed;
mod intro;
mod map_window;
mod menus;
mod music;
mod overlay;
mod own_maps;
mod own_view;
mod pause;
mod rates;
mod record_property;
mod records;
mod remastered;
mod results;
mod samples;
mod skirmish;
mod smoothing;
mod states;
mod stepless_frames;
mod titles;
mod wide_view;

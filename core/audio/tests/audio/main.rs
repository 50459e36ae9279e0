mod effects;
mod fixture;
mod mixing;
mod music;
mod retail;
mod states;
mod streams;

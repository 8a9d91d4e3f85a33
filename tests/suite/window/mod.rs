//! Drives the real interface, with no display.

mod advice;
mod bars;
mod desktop;
mod driver;
mod first_game;
mod keys;
mod languages;
mod layout;
mod panels;
mod pointer;
mod results;
mod review;
mod sounds;

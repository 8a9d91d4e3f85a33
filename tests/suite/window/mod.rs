//! Drives the real interface, with no display.

mod advice;
mod daily;
mod desktop;
mod driver;
mod first_game;
mod keys;
mod languages;
mod layout;
mod learn;
mod notes;
mod panels;
mod pointer;
mod results;
mod review;
mod sounds;

//! Everything round and over the table. Panels read the model and return actions.

mod about;
mod add_deck;
mod calendar;
mod colour;
pub mod dialogs;
pub mod drawer;
mod gallery;
mod help;
mod languages;
mod learn;
pub mod menus;
pub mod notes;
pub mod pause;
mod settings;
mod statistics;
pub mod toolbar;
pub mod victory;
mod wreath;

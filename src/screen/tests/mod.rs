//! The real game, played on a scripted host.

mod adding;
mod duel;
mod files;
mod groups;
mod keys;
mod list_options;
mod page;
mod player;
mod players;
mod pointing;
mod practice;
mod random;
mod results;
mod saving;
mod screens;
mod sending;
mod staying;
mod typing;
mod window;

//! The real game, played on a scripted host.

mod adding;
mod class;
mod duel;
mod files;
mod groups;
mod hearing;
mod hints;
mod keys;
mod list_options;
mod page;
mod player;
mod players;
mod pointing;
mod practice;
mod random;
mod report;
mod results;
mod revision;
mod same_list;
mod saving;
mod screens;
mod sending;
mod staying;
mod typing;
mod window;

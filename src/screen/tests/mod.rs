//! The real game, played on a scripted host.

mod adding;
mod duel;
mod files;
mod groups;
mod keys;
mod player;
mod players;
mod pointing;
mod practice;
mod random;
mod saving;
mod screens;
mod staying;
mod typing;
mod window;

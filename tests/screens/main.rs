//! The real screens, driven by touches, without GL.

#[path = "../../benches/game/allocations.rs"]
mod allocations;
mod careers;
mod endings;
mod fit;
mod honesty;
mod inspector;
mod monkey;
mod motion;
mod navigation;
mod night_fair;
mod player;
mod released;
mod slips;
mod slow_disk;
mod strings;
mod thrift;
mod truth;

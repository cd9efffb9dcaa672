//! The game's rules: rooms, the ring they form, walking, tunnels and routes. No UI and no I/O.

mod contents;
mod cost;
pub(crate) mod geometry;
mod harry;
mod ring;
mod room;
mod room_set;
mod route;
mod tunnel;
mod walk;

pub use contents::{Hazard, Objects, Treasure};
pub use harry::{Harry, Level, Move, Outcome, Side};
pub use ring::{Jungle, JungleError};
pub use room::Room;
pub use walk::Walk;

pub(crate) use cost::{Cost, count};
pub(crate) use harry::TUNNEL_STRIDE;
pub(crate) use room_set::RoomSet;
pub(crate) use route::Route;
pub(crate) use tunnel::{Tunnel, TunnelEnd};

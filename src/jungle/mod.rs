//! The game's rules: rooms, the ring they form, walking, tunnels and routes. No UI and no I/O.

mod contents;
mod cost;
mod direction;
pub(crate) mod geometry;
mod harry;
mod landmark;
mod ring;
mod room;
mod room_set;
mod route;
mod setup;
mod tunnel;
mod walk;

pub use contents::{Hazard, Objects, Treasure};
pub use direction::Direction;
pub use harry::{Harry, Level, Move, Outcome, Side};
pub use ring::{Jungle, JungleError};
pub use room::Room;
pub use route::Route;
pub use tunnel::Tunnel;
pub use walk::{Step, Walk};

pub(crate) use cost::Cost;
pub(crate) use harry::{Refusal, TUNNEL_STRIDE};
pub(crate) use landmark::Landmark;
pub(crate) use room_set::RoomSet;
pub(crate) use setup::NoRoom;
pub(crate) use tunnel::TunnelEnd;

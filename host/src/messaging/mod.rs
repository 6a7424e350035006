//! The native messaging host: frames, message types and the request loop.

mod fetching;
pub mod frame;
mod message;
pub mod request;
mod server;
mod store_control;

pub use message::*;
pub use server::Server;
pub use store_control::StoreControl;

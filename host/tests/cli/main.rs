//! Tests that drive the real binary, as a user or a browser would.

mod catalogue;
mod corpus;
mod evaluate;
mod host;
mod languages;
mod outputs;
mod reports;
mod sandbox;
mod server;
mod setup;
mod store;
mod usage;

//! Split keys against the model's exchanges, a meddling network and lost messages.

mod meddling;
mod model;
mod pair;
mod refresh;
mod shares;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../public_key/support.rs"]
mod support;

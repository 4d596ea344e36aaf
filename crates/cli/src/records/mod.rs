//! What `sign-batch` and `verify-batch` share: JSON Lines in, and a line out for each record.

mod lines;
mod pipeline;
mod record;
mod reply;

pub use lines::Lines;
pub use pipeline::RecordArgs;
pub use record::{Fault, Record, Subject, in_field};
pub use reply::{Reply, Tally};

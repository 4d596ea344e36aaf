//! SM9 against the standard's examples and the model, and on input that it must refuse.

mod known_answers;
mod refusals;
mod support;

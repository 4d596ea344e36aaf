//! What one step of a protocol leaves for the next.

use alloc::boxed::Box;
use alloc::vec::Vec;

use zeroize::Zeroizing;

use super::wire::Wire;
use super::{Result, Share};
use crate::Signature;

/// It can run only once, and the secrets that it holds are wiped whether it runs or not.
type Step = Box<dyn FnOnce(&mut Wire) -> Result<Turn> + Send + Sync>;

pub enum State {
    Waiting(Step),
    Done,
    Signed(Signature),
    Decrypted(Zeroizing<Vec<u8>>),
    Failed,
}

pub struct Turn {
    pub state: State,
    /// To be stored before the next message is sent.
    pub share: Option<Share>,
}

impl Turn {
    pub fn wait(step: impl FnOnce(&mut Wire) -> Result<Self> + Send + Sync + 'static) -> Self {
        State::Waiting(Box::new(step)).into()
    }

    pub fn storing(self, share: Share) -> Self {
        Self { share: Some(share), ..self }
    }
}

impl From<State> for Turn {
    fn from(state: State) -> Self {
        Self { state, share: None }
    }
}

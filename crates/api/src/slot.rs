//! A place for a secret that is used once.

use zeroize::Zeroize;

/// Like `Option`, whose `take` would leave the value's bytes on the heap, never to be wiped.
pub(crate) struct Slot<T>(Vec<T>);

impl<T> Slot<T> {
    pub(crate) fn empty() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn holding(value: T) -> Self {
        Self(vec![value])
    }

    pub(crate) fn get(&mut self) -> Option<&mut T> {
        self.0.first_mut()
    }

    pub(crate) fn take(&mut self) -> Option<T> {
        let value = self.0.pop();
        self.0.spare_capacity_mut().zeroize();
        value
    }
}

/// The error for a call on a stream that has ended.
pub(crate) fn finished() -> crate::Error {
    crate::Error::argument("the message is already finalized")
}

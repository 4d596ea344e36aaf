"""An SM2 key split between a client and a server, neither of which ever holds it whole.

The protocol is unaudited, and needs a confidential channel on which both sides are authenticated.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NoReturn

from . import _native, external, sm2
from ._arguments import instance, utf8
from ._types import Buffer, Cipher, Encoding, Layout, Operation, Purpose, Self
from .exceptions import Error, InvalidCiphertext

__all__ = ["Exchange", "Link", "Operation", "Purpose", "Request", "Share"]

Link = Callable[[bytes], Buffer]
"""Sends a message to the server, and returns its reply."""


class Share:
    """One side's part of a key. It is immutable, and only `export` reveals it."""

    __slots__ = ("_share",)

    def __init__(self, _share: _native.Share, /) -> None:
        """Not for callers: use `load` or `Exchange.take_share`."""
        if type(_share) is not _native.Share:
            raise TypeError("get a share from load() or from an exchange")
        self._share = _share

    @classmethod
    def load(cls, data: Buffer | str, password: Buffer | str | None = None) -> Self:
        """Reads a share in PEM, DER, base64 or hex."""
        return cls(_native.Share.load(utf8(data), utf8(password)))

    def export(
        self,
        encoding: Literal["pem", "der"] = "pem",
        *,
        password: Buffer | str | None,
        cipher: Cipher = "aes",
        iterations: int | None = None,
    ) -> bytes:
        """The share's file. `password=None` leaves it in clear."""
        return self._share.export(encoding, utf8(password), cipher, iterations)

    def public_key(self) -> sm2.PublicKey:
        """The key, which no refresh changes."""
        return sm2.PublicKey(self._share.public_key())

    @property
    def role(self) -> Literal["client", "server"]:
        """Whose share it is."""
        return self._share.facts()[0]

    @property
    def purpose(self) -> Purpose:
        """What the key is for. None does both."""
        return self._share.facts()[1]

    @property
    def epoch(self) -> int:
        """How many refreshes it has been through."""
        return self._share.facts()[2]

    @property
    def revision(self) -> int:
        """1 for a new key. Store a share only in place of the revision before it."""
        return self._share.facts()[3]

    @property
    def is_refreshing(self) -> bool:
        """Whether the server also holds the next epoch, and is yet to hear that the client does."""
        return self._share.facts()[4]

    def signer(self, link: Link) -> external.Signer:
        """A client's share in place of a private key. The server is asked to sign digests."""
        return external.Signer(
            self.public_key(), lambda digest: Exchange.sign_digest(self, digest).run(link).result()
        )

    def decrypter(self, link: Link) -> external.Decrypter:
        """A client's share in place of a private key that decrypts."""

        def decrypt(ciphertext: bytes) -> bytes | None:
            try:
                return Exchange.decrypt(self, ciphertext, layout="c1c3c2").run(link).result()
            except InvalidCiphertext:
                return None

        return external.Decrypter(decrypt)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a share is not pickled: write it with export()")

    def __repr__(self) -> str:
        return f"<{self.role}'s share of {self.public_key()!r}, epoch {self.epoch}>"


class Request:
    """What a client's message asks for. A field that does not apply is None.

    Nothing in it is proved yet, but an exchange that succeeds has done just this.
    """

    __slots__ = ("_request",)

    def __init__(self, message: Buffer, /) -> None:
        self._request = _native.SplitRequest.read(message)

    @property
    def operation(self) -> Operation:
        """What is asked. "continue" goes to the open exchange with this request's ID."""
        return self._request.wish()[0]

    @property
    def exchange_id(self) -> bytes:
        """The name that the client gave the exchange, which each of its messages carries."""
        return self._request.wish()[1]

    @property
    def purpose(self) -> Purpose | None:
        """What a new key is to be for."""
        return self._request.wish()[2]

    @property
    def public_key(self) -> sm2.PublicKey | None:
        """The key whose share is needed."""
        key = self._request.wish()[3]
        return None if key is None else sm2.PublicKey(key)

    @property
    def digest(self) -> bytes | None:
        """e, the value to be signed."""
        return self._request.subject()[0]

    @property
    def signer_id(self) -> bytes | None:
        """The signer ID, for "sign"."""
        return self._request.subject()[1]

    @property
    def message(self) -> bytes | None:
        """The message to be signed, for "sign"."""
        return self._request.subject()[2]


def _inner(share: Share) -> _native.Share:
    return instance(Share, share)._share


class Exchange:
    """One side of one exchange. It does no I/O, and cannot be copied, saved or tried again.

    After it starts, and after each `receive`: store what `take_share` gives, if anything, and then
    send `outgoing`. The server has the last word. `run` does all this for a client that can block.
    """

    __slots__ = ("_state",)

    def __init__(self, _state: _native.SplitExchange, /) -> None:
        """Not for callers: use one of the class methods."""
        if type(_state) is not _native.SplitExchange:
            raise TypeError("start an exchange with generate(), sign(), answer() or their like")
        self._state = _state

    @classmethod
    def generate(cls, purpose: Purpose) -> Self:
        """The client's side of making a key. Its share comes at the end."""
        return cls(_native.SplitExchange.generate(purpose))

    @classmethod
    def sign(
        cls,
        share: Share,
        message: Buffer,
        *,
        signer_id: Buffer = sm2.DEFAULT_ID,
        encoding: Encoding = "der",
    ) -> Self:
        """The client's side of signing a message of at most 1 MiB, which the server sees."""
        return cls(_native.SplitExchange.sign(_inner(share), message, False, encoding, signer_id))

    @classmethod
    def sign_digest(cls, share: Share, digest: Buffer, *, encoding: Encoding = "der") -> Self:
        """Like `sign`, for the 32 bytes of e as they are."""
        return cls(_native.SplitExchange.sign(_inner(share), digest, True, encoding, None))

    @classmethod
    def decrypt(cls, share: Share, ciphertext: Buffer, *, layout: Layout | None = None) -> Self:
        """The client's side of decrypting, in any layout unless one is named."""
        return cls(_native.SplitExchange.decrypt(_inner(share), ciphertext, layout))

    @classmethod
    def refresh(cls, share: Share) -> Self:
        """The client's side of replacing both shares. Never have two open for one key."""
        return cls(_native.SplitExchange.refresh(_inner(share)))

    @classmethod
    def answer(cls, request: Request, share: Share | None = None) -> Self:
        """The server's side, for a request that its policy allows. Making a key needs no share."""
        inner = None if share is None else _inner(share)
        return cls(_native.SplitExchange.answer(instance(Request, request)._request, inner))

    def receive(self, message: Buffer, /) -> None:
        """Takes the other side's next message. Any failure ends the exchange."""
        self._state.receive(message)

    def take_share(self) -> Share | None:
        """A share to store, durably and in place of the revision before it, or else stop."""
        share = self._state.take_share()
        return None if share is None else Share(share)

    def outgoing(self) -> bytes:
        """The message to send now."""
        return self._state.outgoing()

    @property
    def is_finished(self) -> bool:
        """Whether it has succeeded, and awaits no more messages."""
        return self._state.is_finished()

    def result(self) -> bytes:
        """The client's signature or plaintext, once it has finished. Either has been checked."""
        return self._state.result()

    def run(self, link: Link, store: Callable[[Share], object] | None = None) -> Self:
        """Runs a client to its end. Making or refreshing a key needs `store`, for its new share."""
        while not self.is_finished:
            self.receive(link(self.outgoing()))
            if share := self.take_share():
                if store is None:
                    raise Error("the exchange gives a new share, so run() needs `store`")
                store(share)
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("an exchange serves once, and is never copied or saved")

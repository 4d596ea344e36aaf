"""Names for the types of arguments."""

from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from typing_extensions import Buffer as Buffer
else:
    # Any buffer will do, but Python names that protocol only from 3.12.
    Buffer = bytes | bytearray | memoryview

Encoding: TypeAlias = Literal["der", "raw"]
Layout: TypeAlias = Literal[
    "c1c3c2",
    "c1c2c3",
    "der",
    "bare-c1c3c2",
    "bare-c1c2c3",
    "compressed-c1c3c2",
    "compressed-c1c2c3",
]

<?php

declare(strict_types=1);

namespace Jadeseal;

/** One of the library's objects, which is wiped and freed with this one. */
final class Handle
{
    /** An array of one pointer, NULL until the library fills it. */
    public \FFI\CData $slot;

    public function __construct(private string $type)
    {
        $this->slot = Library::ffi()->new("$type *[1]");
    }

    public function __destruct()
    {
        Library::ffi()->{$this->type . '_free'}($this->slot[0]);
        $this->slot[0] = null;
    }

    /** A copy would free the object twice. */
    private function __clone()
    {
    }
}

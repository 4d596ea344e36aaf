package org.jadeseal;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;

/**
 * A slot in native memory for one Rust value, such as a key or a running cipher.
 *
 * <p>Making a handle frees the slots of those that the collector has found unreachable. A thread
 * for that would pin the class loader of a web application.
 */
final class Handle {
  /** More than one, so that freeing overtakes making, and few, so that no call is held up. */
  private static final int MOST_FREED_AT_ONCE = 2;
  private static final ReferenceQueue<Handle> UNREACHABLE = new ReferenceQueue<>();

  /** The native library reads this field by its name. */
  private final long address = Native.core().allocate();
  /** What the value refers to only weakly, so that the collector still sees any cycle. */
  Object companion;

  /** A reference is queued only while it is itself reachable, so all are kept in a ring. */
  private static final class Remains extends PhantomReference<Handle> {
    private static final Remains RING = new Remains(null, 0);

    private final long address;
    private Remains before = this;
    private Remains after = this;

    Remains(Handle handle, long address) {
      super(handle, UNREACHABLE);
      this.address = address;
    }

    void link() {
      synchronized (RING) {
        before = RING;
        after = RING.after;
        after.before = this;
        RING.after = this;
      }
    }

    void free() {
      synchronized (RING) {
        before.after = after;
        after.before = before;
        // From an old generation, dead links would keep their young neighbours alive.
        before = null;
        after = null;
      }
      Native.core().free(address);
    }
  }

  Handle() {
    new Remains(this, address).link();
    for (int freed = 0; freed < MOST_FREED_AT_ONCE; freed++) {
      Remains remains = (Remains) UNREACHABLE.poll();
      if (remains == null) {
        break;
      }
      remains.free();
    }
  }

  /** Wipes the value now. Using it afterwards is an IllegalStateException. */
  void clear() {
    Native.core().clear(this);
  }
}

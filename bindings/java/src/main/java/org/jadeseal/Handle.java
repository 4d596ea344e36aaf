package org.jadeseal;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A slot in native memory for one Rust value, such as a key or a running cipher.
 *
 * <p>Making a handle frees the slots of those that the collector has found unreachable. A thread
 * for that would pin the class loader of a web application.
 */
final class Handle {
  /** More than one, so that freeing overtakes making, and few, so that no call is held up. */
  private static final int MOST_FREED_AT_ONCE = 4;
  private static final ReferenceQueue<Handle> UNREACHABLE = new ReferenceQueue<>();
  /** A reference is queued only while it is itself reachable. */
  private static final Set<Remains> WATCHED = ConcurrentHashMap.newKeySet();

  /** The native library reads this field by its name. */
  private final long address = Native.core().allocate();

  private static final class Remains extends PhantomReference<Handle> {
    private final long address;

    Remains(Handle handle) {
      super(handle, UNREACHABLE);
      address = handle.address;
    }

    /** Quicker than an identity hash. */
    @Override
    public int hashCode() {
      return (int) (address >>> 4);
    }

    @Override
    public boolean equals(Object other) {
      return this == other;
    }
  }

  Handle() {
    WATCHED.add(new Remains(this));
    for (int freed = 0; freed < MOST_FREED_AT_ONCE; freed++) {
      Remains remains = (Remains) UNREACHABLE.poll();
      if (remains == null) {
        break;
      }
      WATCHED.remove(remains);
      Native.core().free(remains.address);
    }
  }

  /** Wipes the value now. Using it afterwards is an IllegalStateException. */
  void clear() {
    Native.core().clear(this);
  }
}

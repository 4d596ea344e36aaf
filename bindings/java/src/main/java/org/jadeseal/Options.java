package org.jadeseal;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The base of the immutable option classes, whose methods return changed copies. */
abstract class Options<T extends Options<T>> implements Cloneable {
  /** A time or count that is left to the core. */
  static final int UNSET = -1;

  @SuppressWarnings("unchecked")
  final T changed(Consumer<T> change) {
    try {
      T copy = (T) super.clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  static long seconds(Instant time) {
    if (time.getEpochSecond() < 0) {
      throw new IllegalArgumentException("a time before 1970 is not supported");
    }
    return time.getEpochSecond();
  }

  static int positive(int count, String what) {
    if (count < 1) {
      throw new IllegalArgumentException("the number of " + what + " must be at least 1");
    }
    return count;
  }

  static <E> List<E> joined(List<E> first, Collection<? extends E> more) {
    List<E> all = new ArrayList<>(first);
    more.forEach(item -> all.add(Objects.requireNonNull(item)));
    return all;
  }
}

package org.jadeseal.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One benchmark at one size. It is a JDK function, so that another class loader can call it. */
public record Work(String name, String algorithm, String size)
    implements ToDoubleBiFunction<String, Integer> {
  static final int ROUNDS = Integer.getInteger("rounds", 30);
  /** In milliseconds, as is the next. */
  static final int TURN = Integer.getInteger("turn", 50);
  /** For the JIT to finish with the providers that are written in Java. */
  static final int WARM_UP = 2500;

  /** Reads a row such as {@code batch} or {@code sign-SM2-128,1024}. */
  static List<Work> ofRow(String text) {
    String[] row = text.split("-");
    return row.length == 1 ? List.of(new Work(row[0], "", ""))
        : Stream.of(row[2].split(",")).map(size -> new Work(row[0], row[1], size)).toList();
  }

  /** Runs for so many milliseconds, and returns the operations a second. */
  @Override
  public double applyAsDouble(String provider, Integer time) {
    var options = new OptionsBuilder().include("\\." + name + "$").param("provider", provider)
        .param("curve", algorithm).param("size", size).forks(0).warmupIterations(0)
        .measurementIterations(1).measurementTime(TimeValue.milliseconds(time))
        .shouldFailOnError(true).verbosity(VerboseMode.SILENT);
    try {
      return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
    } catch (RunnerException e) {
      throw new IllegalStateException(e);
    }
  }

  String label() {
    return String.format(Locale.ROOT, "%-12s %-9s %7s", name, algorithm, size);
  }
}

package org.jadeseal.bench;

import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs one row, such as {@code sign-SM2-128}, and prints each provider's best rate. The providers
 * take turns within one JVM, so that a machine whose speed drifts treats them alike.
 */
public final class Compare {
  private static final int ROUNDS = Integer.getInteger("rounds", 10);
  /** Long enough for the JIT to finish with the providers that are written in Java. */
  private static final TimeValue WARM_UP = TimeValue.milliseconds(1000);
  private static final TimeValue TURN = TimeValue.milliseconds(50);

  private Compare() {}

  public static void main(String[] arguments) throws RunnerException {
    String[] row = arguments[0].split("-");
    List<String> providers = providers(row);
    double[] best = new double[providers.size()];
    for (int round = 0; round <= ROUNDS; round++) {
      for (int i = 0; i < best.length; i++) {
        best[i] = Math.max(best[i], measure(row, providers.get(i), round == 0 ? WARM_UP : TURN));
      }
    }
    System.out.printf(Locale.ROOT, "%-26s Jadeseal %,.0f/s", arguments[0], best[0]);
    for (int i = 1; i < best.length; i++) {
      System.out.printf(
          Locale.ROOT, "  %s %,.0f (%.2fx)", providers.get(i), best[i], best[0] / best[i]);
    }
    System.out.println();
  }

  private static List<String> providers(String[] row) {
    return switch (row.length > 1 ? row[1] : "") {
      case "SM2", "SM4" -> List.of("Jadeseal", "BC", "Kona", "KonaNative");
      case "P256" -> List.of("Jadeseal", "BC", "SunEC", "Corretto");
      case "SECP256K1" -> List.of("Jadeseal", "BC", "Corretto");
      default -> List.of("Jadeseal", "BC");
    };
  }

  private static double measure(String[] row, String provider, TimeValue time)
      throws RunnerException {
    var options = new OptionsBuilder().include("\\." + row[0] + "$").param("provider", provider)
        .forks(0).warmupIterations(0).measurementIterations(1).measurementTime(time)
        .shouldFailOnError(true).verbosity(VerboseMode.SILENT);
    if (row.length > 1) {
      options.param("curve", row[1]).param("size", row[2]);
    }
    return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
  }
}

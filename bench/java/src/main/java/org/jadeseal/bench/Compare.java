package org.jadeseal.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs one row, such as {@code batch} or {@code sign-SM2-128,1024}, and prints each provider's best
 * rate at each size. The providers take turns within one JVM, so that a machine whose speed drifts
 * treats them alike.
 */
public final class Compare {
  private static final int ROUNDS = Integer.getInteger("rounds", 30);
  /** For the JIT to finish with the providers that are written in Java. */
  private static final TimeValue WARM_UP = TimeValue.milliseconds(2500);
  private static final TimeValue TURN = TimeValue.milliseconds(50);

  private record Work(String name, String algorithm, String size) {
    double rate(String provider, TimeValue time) throws RunnerException {
      var options = new OptionsBuilder().include("\\." + name + "$").param("provider", provider)
          .param("curve", algorithm).param("size", size)
          .forks(0).warmupIterations(0).measurementIterations(1).measurementTime(time)
          .shouldFailOnError(true).verbosity(VerboseMode.SILENT);
      return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
    }
  }

  private Compare() {}

  public static void main(String[] arguments) throws RunnerException {
    String[] row = arguments[0].split("-");
    List<Work> works = row.length == 1 ? List.of(new Work(row[0], "", ""))
        : Stream.of(row[2].split(",")).map(size -> new Work(row[0], row[1], size)).toList();
    List<String> providers = providers(works.get(0).algorithm());
    for (String provider : providers) {
      works.get(0).rate(provider, WARM_UP);
    }
    double[][] best = new double[works.size()][providers.size()];
    for (int round = 0; round < ROUNDS; round++) {
      for (int w = 0; w < works.size(); w++) {
        for (int p = 0; p < providers.size(); p++) {
          best[w][p] = Math.max(best[w][p], works.get(w).rate(providers.get(p), TURN));
        }
      }
    }
    for (int w = 0; w < works.size(); w++) {
      print(works.get(w), providers, best[w]);
    }
  }

  private static List<String> providers(String algorithm) {
    return switch (algorithm) {
      case "SM2", "SM4" -> List.of("Jadeseal", "BC", "Kona", "KonaNative");
      case "P256" -> List.of("Jadeseal", "BC", "SunEC", "Corretto");
      case "SECP256K1" -> List.of("Jadeseal", "BC", "Corretto");
      default -> List.of("Jadeseal", "BC");
    };
  }

  private static void print(Work work, List<String> providers, double[] rates) {
    System.out.printf(Locale.ROOT, "%-12s %-9s %7s  Jadeseal %,.0f/s",
        work.name(), work.algorithm(), work.size(), rates[0]);
    for (int p = 1; p < rates.length; p++) {
      System.out.printf(
          Locale.ROOT, "  %s %,.0f (%.2fx)", providers.get(p), rates[p], rates[0] / rates[p]);
    }
    System.out.println();
  }
}

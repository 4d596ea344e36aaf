package org.jadeseal.bench;

import java.util.List;
import java.util.Locale;

/**
 * Runs one row, such as {@code batch} or {@code sign-SM2-128,1024}, and prints each provider's best
 * rate at each size. The providers take turns within one JVM, so that a machine whose speed drifts
 * treats them alike.
 */
public final class Compare {
  private Compare() {}

  public static void main(String[] arguments) {
    List<Work> works = Work.ofRow(arguments[0]);
    List<String> providers = providers(works.get(0).algorithm());
    for (String provider : providers) {
      works.get(0).applyAsDouble(provider, Work.WARM_UP);
    }
    double[][] best = new double[works.size()][providers.size()];
    for (int round = 0; round < Work.ROUNDS; round++) {
      for (int w = 0; w < works.size(); w++) {
        for (int p = 0; p < providers.size(); p++) {
          double rate = works.get(w).applyAsDouble(providers.get(p), Work.TURN);
          best[w][p] = Math.max(best[w][p], rate);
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
    System.out.printf(Locale.ROOT, "| %s | %,.0f/s |", work.label(), rates[0]);
    for (int p = 1; p < rates.length; p++) {
      System.out.printf(
          Locale.ROOT, " %s %,.0f (%.2fx)", providers.get(p), rates[p], rates[0] / rates[p]);
    }
    System.out.println(" |");
  }
}

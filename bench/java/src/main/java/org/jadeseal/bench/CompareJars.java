package org.jadeseal.bench;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleBiFunction;

/**
 * Runs one row on an older jar and a newer one, which take turns within one JVM. Each has its own
 * class loader, and so its own native library and its own copy of the benchmarks.
 */
public final class CompareJars {
  private CompareJars() {}

  /** Takes the row and the two jars. Each jar goes before this class path. */
  public static void main(String[] arguments) throws Exception {
    List<ClassLoader> loaders = List.of(loader(arguments[1]), loader(arguments[2]));
    int warmUp = Work.WARM_UP;
    for (Work work : Work.ofRow(arguments[0])) {
      var sides = List.of(copy(work, loaders.get(0)), copy(work, loaders.get(1)));
      for (var side : sides) {
        side.applyAsDouble("Jadeseal", warmUp);
      }
      warmUp = Work.WARM_UP / 5;
      double[][] rates = new double[2][Work.ROUNDS];
      for (int turn = 0; turn < 2 * Work.ROUNDS; turn++) {
        // Old, new, new, old, so that neither always follows the other.
        int side = (turn + 1) / 2 % 2;
        rates[side][turn / 2] = sides.get(side).applyAsDouble("Jadeseal", Work.TURN);
      }
      print(work, rates[0], rates[1]);
    }
  }

  /** The median resists a busy machine, and the mean includes all of the collector's work. */
  private static void print(Work work, double[] before, double[] after) {
    Arrays.sort(before);
    Arrays.sort(after);
    int middle = before.length / 2;
    System.out.printf(Locale.ROOT, "%s  old %,10.0f/s  new %,10.0f/s  median %.3fx  mean %.3fx%n",
        work.label(), before[middle], after[middle], after[middle] / before[middle],
        Arrays.stream(after).sum() / Arrays.stream(before).sum());
  }

  private static ClassLoader loader(String jar) throws IOException {
    List<URL> urls = new ArrayList<>();
    String path = jar + File.pathSeparator + System.getProperty("java.class.path");
    for (String entry : path.split(File.pathSeparator)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  @SuppressWarnings("unchecked")
  private static ToDoubleBiFunction<String, Integer> copy(Work work, ClassLoader loader)
      throws ReflectiveOperationException {
    return (ToDoubleBiFunction<String, Integer>) loader.loadClass(Work.class.getName())
        .getConstructor(String.class, String.class, String.class)
        .newInstance(work.name(), work.algorithm(), work.size());
  }
}

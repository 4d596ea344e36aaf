package org.jadeseal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.Provider;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Lists what programs can name in a jar: types, members and the provider's services. */
final class Surface {
  private Surface() {}

  /** Prints the list for a jar, as surface.txt has it. */
  public static void main(String[] arguments) throws Exception {
    of(Path.of(arguments[0])).forEach(System.out::println);
  }

  static Set<String> of(Path file) throws Exception {
    Set<String> lines = new TreeSet<>();
    try (JarFile jar = new JarFile(file.toFile()); URLClassLoader loader = new URLClassLoader(
        new URL[] {file.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          addType(loader.loadClass(entry.getName().replace(".class", "").replace('/', '.')), lines);
        }
      }
      Provider provider = (Provider)
          loader.loadClass("org.jadeseal.JadesealProvider").getConstructor().newInstance();
      provider.stringPropertyNames().stream().filter(name -> !name.startsWith("Provider."))
          .forEach(name -> lines.add("service " + name.replace("Alg.Alias.", "")));
    }
    return lines;
  }

  private static boolean isVisible(Class<?> type) {
    return type == null
        || Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass());
  }

  private static void addType(Class<?> type, Set<String> lines) throws Exception {
    if (!isVisible(type)) {
      return;
    }
    String name = shorten(type.getName());
    lines.add(name);
    Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .filter(above -> above != Object.class && isVisible(above))
        .forEach(above -> lines.add(name + " is " + shorten(above.getName())));
    for (Field field : type.getFields()) {
      if (field.getDeclaringClass() == type) {
        // Programs store ordinals and compile constants in.
        Object value = field.get(null);
        lines.add(name + ": " + shorten(field.toGenericString()) + (value instanceof Enum<?> one
            ? " = " + one.ordinal() : value instanceof String ? " = " + value : ""));
      }
    }
    Stream.concat(Stream.of(type.getConstructors()), Stream.of(type.getMethods()))
        .filter(member -> member.getDeclaringClass() == type && !member.isSynthetic())
        .forEach(member -> lines.add(name + ": " + shorten(member.toGenericString())));
  }

  /** Drops the JDK's packages and our own, except its subpackages. */
  private static String shorten(String text) {
    return text.replaceAll("public |synchronized |org\\.jadeseal\\.|javax?(\\.[a-z0-9]+)+\\.", "");
  }
}

package org.jadeseal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names the system, CPU and C library that this JVM runs on, as the jar's folders do. */
final class NativePlatform {
  /** Where Alpine and Debian keep musl. */
  private static final Pattern MUSL = Pattern.compile("/ld-musl-[^/\n]*\\.so|-musl/libc\\.so");

  private NativePlatform() {}

  static boolean isAndroid() {
    return "Dalvik".equals(System.getProperty("java.vm.name"));
  }

  static String name() {
    return name(System.getProperty("os.name"), System.getProperty("os.arch"), mappedFiles());
  }

  /** What the process has mapped decides, since a machine may have both C libraries installed. */
  static String name(String osName, String osArch, String mappedFiles) {
    String system = osName.toLowerCase(Locale.ROOT)
        .replaceFirst("^mac os x$", "darwin").replaceFirst("^windows.*", "windows");
    String cpu = osArch.toLowerCase(Locale.ROOT)
        .replaceFirst("^amd64$", "x86_64").replaceFirst("^arm64$", "aarch64");
    return system + "-" + cpu + (MUSL.matcher(mappedFiles).find() ? "-musl" : "");
  }

  private static String mappedFiles() {
    try {
      return new String(Files.readAllBytes(Paths.get("/proc/self/maps")), ISO_8859_1);
    } catch (IOException | SecurityException e) {
      // Only Linux has the list, and there glibc is the likelier.
      return "";
    }
  }
}

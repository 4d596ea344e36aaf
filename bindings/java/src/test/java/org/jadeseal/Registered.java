package org.jadeseal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.MessageDigest;
import java.security.Security;
import java.util.Properties;
import java.util.concurrent.FutureTask;

/** Starts with a temporary file, for a JVM whose java.security lists the provider first. */
final class Registered {
  private Registered() {}

  public static void main(String[] arguments) throws Exception {
    FutureTask<Path> file = new FutureTask<>(() -> Files.createTempFile(Paths.get("."), "a", "b"));
    if (Boolean.getBoolean("race")) {
      loadProvidersDuring(file);
    } else {
      file.run();
    }
    file.get();
    System.out.println(MessageDigest.getInstance("SM3").getProvider().getName());
  }

  /** The other thread gets as far as it can while this one is inside the provider's constructor. */
  private static void loadProvidersDuring(Runnable work) {
    Thread other = new Thread(work);
    Properties properties = new Properties(System.getProperties()) {
      private static final long serialVersionUID = 1L;

      @Override
      public String getProperty(String name) {
        if (name.equals("jadeseal.native.dir") && other.getState() == Thread.State.NEW) {
          other.start();
          while (other.getState() == Thread.State.RUNNABLE) {
            Thread.yield();
          }
        }
        return super.getProperty(name);
      }
    };
    System.setProperties(properties);
    Security.getProviders();
  }
}

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;

/**
 * The CPU time of a JSSE server's thread for RFC 8998 on loopback: the best of several rounds, so
 * that the compiler has settled. Arguments: jadeseal or stock, and the certificates' folder.
 */
final class JsseSpeed {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final String[] SUITES = {"TLS_SM4_GCM_SM3"};
  private static final Logger CHATTER = Logger.getLogger("org.bouncycastle");
  private static final byte[] RECORD = new byte[16_000];
  private static final int ROUNDS = 8;
  private static final int HANDSHAKES = 250;
  private static final int RECORDS = 1000;

  private JsseSpeed() {}

  public static void main(String[] arguments) throws Exception {
    CHATTER.setLevel(Level.SEVERE);
    SmTls.install(arguments[0].equals("jadeseal"));
    Path folder = Path.of(arguments[1]);
    SSLContext context =
        SmTls.context(
            folder.resolve("server.pem"), folder.resolve("server.key"), folder.resolve("ca.pem"));
    double handshakes = 0;
    double megabytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
      handshakes = Math.max(handshakes, HANDSHAKES / seconds(context, HANDSHAKES, 0));
      megabytes = Math.max(megabytes, RECORDS * RECORD.length / 1e6 / seconds(context, 1, RECORDS));
    }
    System.out.printf(
        "%s: %,.0f handshakes a second, %,.0f MB/s sent%n", arguments[0], handshakes, megabytes);
  }

  private static double seconds(SSLContext context, int connections, int records) throws Exception {
    var factory = context.getServerSocketFactory();
    try (var listener = (SSLServerSocket) factory.createServerSocket(0, 1, LOOPBACK)) {
      listener.setEnabledCipherSuites(SUITES);
      listener.setSoTimeout(60_000);
      var client =
          CompletableFuture.runAsync(() -> fetch(context, listener.getLocalPort(), connections));
      long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      for (int i = 0; i < connections; i++) {
        try (var socket = (SSLSocket) listener.accept()) {
          socket.setTcpNoDelay(true);
          socket.startHandshake();
          for (int record = 0; record < records; record++) {
            socket.getOutputStream().write(RECORD);
          }
        }
      }
      long end = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      client.join();
      return (end - start) / 1e9;
    }
  }

  private static void fetch(SSLContext context, int port, int connections) {
    for (int i = 0; i < connections; i++) {
      try (var socket = (SSLSocket) context.getSocketFactory().createSocket(LOOPBACK, port)) {
        socket.setEnabledCipherSuites(SUITES);
        socket.setTcpNoDelay(true);
        socket.getInputStream().transferTo(OutputStream.nullOutputStream());
        // Keeps the next handshake a full one.
        socket.getSession().invalidate();
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }
}

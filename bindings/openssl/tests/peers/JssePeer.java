import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.nio.file.Path;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;

/**
 * Acts as `s_server -rev` or `s_client`, for one connection on loopback with both certificates.
 * Arguments: jadeseal or stock, server or client, port, suite, certificates' folder, the CA.
 */
final class JssePeer {
  private JssePeer() {}

  public static void main(String[] arguments) throws Exception {
    SmTls.install(arguments[0].equals("jadeseal"));
    String side = arguments[1];
    int port = Integer.parseInt(arguments[2]);
    String[] suites = {arguments[3]};
    SSLContext context =
        SmTls.context(
            Path.of(arguments[4], side + ".pem"),
            Path.of(arguments[4], side + ".key"),
            Path.of(arguments[5]));
    InetAddress loopback = InetAddress.getByName("127.0.0.1");

    if (side.equals("client")) {
      try (var socket = (SSLSocket) context.getSocketFactory().createSocket(loopback, port)) {
        socket.setEnabledCipherSuites(suites);
        System.in.transferTo(socket.getOutputStream());
        socket.getInputStream().transferTo(System.out);
      }
      return;
    }
    var factory = context.getServerSocketFactory();
    try (var listener = (SSLServerSocket) factory.createServerSocket(port, 1, loopback)) {
      listener.setEnabledCipherSuites(suites);
      listener.setNeedClientAuth(true);
      try (var socket = listener.accept()) {
        var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
        for (String line = lines.readLine(); !line.equals("CLOSE"); line = lines.readLine()) {
          String reply = new StringBuilder(line).reverse() + "\n";
          socket.getOutputStream().write(reply.getBytes(US_ASCII));
        }
      }
    }
  }
}

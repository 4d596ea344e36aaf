import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Security;
import java.security.Signature;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.jadeseal.JadesealProvider;
import org.jadeseal.Keys;
import org.jadeseal.Sm2;

/** Serves the pages, and answers each encrypted message with a signed receipt. */
public final class Server {
  private static final int MAX_REQUEST_LENGTH = 65536;
  private static final int SM4_KEY_LENGTH = 16;
  private static final String BINARY = "application/octet-stream";
  private static final String SCRIPT = "text/javascript";

  private record Response(int status, String type, byte[] body) {
    static Response file(String type, String path) throws IOException {
      return new Response(200, type, Files.readAllBytes(Path.of(path)));
    }

    static Response refusal(int status, String reason) {
      return new Response(status, "text/plain; charset=utf-8", reason.getBytes(UTF_8));
    }
  }

  private final PrivateKey key;
  private final Cosigner cosigner;
  private final Map<String, Response> files;

  private Server(PrivateKey key, Cosigner cosigner) throws GeneralSecurityException, IOException {
    this.key = key;
    this.cosigner = cosigner;
    // The tiny library takes x and y without the leading 04, and so can the others.
    byte[] point = HexFormat.of().parseHex(Keys.toHex(Keys.publicKey(key)).substring(2));
    files = Map.of(
        "GET /", Response.file("text/html", "examples/end-to-end/index.html"),
        "GET /page.mjs", Response.file(SCRIPT, "examples/end-to-end/page.mjs"),
        "GET /jadeseal.min.js", Response.file(SCRIPT, "dist/jadeseal.min.js"),
        "GET /split", Response.file("text/html", "examples/end-to-end/split.html"),
        "GET /split.mjs", Response.file(SCRIPT, "build/end-to-end/split.mjs"),
        "GET /style.css", Response.file("text/css", "examples/end-to-end/style.css"),
        "GET /server.pub", new Response(200, BINARY, point));
  }

  /** Runs from the top of the checkout. An argument names the folder for its key and port. */
  public static void main(String[] arguments) throws GeneralSecurityException, IOException {
    Security.insertProviderAt(new JadesealProvider(), 1);
    Path folder = Path.of(arguments.length > 0 ? arguments[0] : "build/end-to-end/state");
    Files.createDirectories(folder);
    Server server = new Server(keptKey(folder.resolve("server.key")), new Cosigner(folder));
    HttpServer http = onKeptPort(folder.resolve("port"));
    http.createContext("/", server::handle);
    http.start();
    System.out.println("http://127.0.0.1:" + http.getAddress().getPort() + "/");
  }

  /** A new key at each start would disown every earlier receipt. */
  private static PrivateKey keptKey(Path file) throws GeneralSecurityException, IOException {
    if (Files.notExists(file)) {
      // Only its owner can read a temporary file.
      Path draft = Files.createTempFile(file.getParent(), "key", null);
      PrivateKey key = KeyPairGenerator.getInstance("SM2").generateKeyPair().getPrivate();
      Files.move(Files.writeString(draft, Keys.toPem(key)), file);
    }
    return Keys.readPrivate(Files.readAllBytes(file));
  }

  /** The first start takes a free port, and later ones the same, so that open pages go on. */
  private static HttpServer onKeptPort(Path file) throws IOException {
    if (Files.notExists(file)) {
      HttpServer http = onPort(0);
      Files.writeString(file, http.getAddress().getPort() + "\n");
      return http;
    }
    int port = Integer.parseInt(Files.readString(file).strip());
    try {
      return onPort(port);
    } catch (BindException e) {
      System.err.println("port " + port + " is in use, so this run takes another");
      return onPort(0);
    }
  }

  private static HttpServer onPort(int port) throws IOException {
    return HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String route = exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
      Response response =
          respond(route, exchange.getRequestBody().readNBytes(MAX_REQUEST_LENGTH + 1));
      exchange.getResponseHeaders().set("Content-Type", response.type());
      exchange.sendResponseHeaders(response.status(), response.body().length);
      exchange.getResponseBody().write(response.body());
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  private Response respond(String route, byte[] request)
      throws GeneralSecurityException, IOException {
    if (request.length > MAX_REQUEST_LENGTH) {
      return Response.refusal(413, "the request is over the limit of 64 KiB");
    }
    return switch (route) {
      case "POST /message" -> answer(request);
      case "POST /split" -> cosign(request);
      default -> files.getOrDefault(route, Response.refusal(404, "there is no such page"));
    };
  }

  private Response cosign(byte[] request) throws IOException {
    try {
      return new Response(200, BINARY, cosigner.reply(request));
    } catch (GeneralSecurityException e) {
      return Response.refusal(400, e.getMessage());
    }
  }

  private Response answer(byte[] request) throws GeneralSecurityException, IOException {
    Cipher sm2 = Cipher.getInstance("SM2");
    sm2.init(Cipher.DECRYPT_MODE, key);
    byte[] message;
    try {
      message = sm2.doFinal(request);
    } catch (BadPaddingException e) {
      return Response.refusal(400, e.getMessage());
    }
    if (message.length < SM4_KEY_LENGTH) {
      return Response.refusal(400, "the message does not start with an SM4 key of 16 bytes");
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.write(("Received at " + Instant.now() + ": ").getBytes(UTF_8));
    text.write(message, SM4_KEY_LENGTH, message.length - SM4_KEY_LENGTH);

    // In clear, the receipt would show the message to anyone who replayed the request.
    Cipher sm4 = Cipher.getInstance("SM4/GCM/NoPadding");
    sm4.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(message, 0, SM4_KEY_LENGTH, "SM4"));
    return new Response(200, BINARY, join(sm4.getIV(), sm4.doFinal(receipt(text.toByteArray()))));
  }

  /** The signature's r and s, and then the text. */
  private byte[] receipt(byte[] text) throws GeneralSecurityException {
    Signature signer = Signature.getInstance("SM3withSM2");
    signer.initSign(key);
    signer.update(text);
    return join(Sm2.signatureToRaw(signer.sign()), text);
  }

  private static byte[] join(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }
}

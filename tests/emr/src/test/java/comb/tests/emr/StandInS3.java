package comb.tests.emr;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** S3's put, get, delete and list, over a folder with a subfolder for each bucket. */
final class StandInS3 {
  /** Small, so that every listing has several pages. */
  private static final int PAGE = 3;

  final Path root;

  /** Each as BUCKET/KEY. */
  final List<String> uploads = new CopyOnWriteArrayList<>();

  /** The next version of an object, which appears only once a reader has asked for the object. */
  final Map<Path, List<byte[]>> late = new ConcurrentHashMap<>();

  /** The parts of each upload that is neither complete nor aborted, by their tags. */
  final Map<String, Map<String, byte[]>> unfinished = new ConcurrentHashMap<>();

  StandInS3(Path root) throws IOException {
    this.root = root;
    Files.createDirectories(root.resolve("my-bucket"));
  }

  Path file(String uri) {
    return root.resolve(uri.replaceFirst("^s3n?://", ""));
  }

  void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }

  /** Every object, as BUCKET/KEY. */
  List<String> objects() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  Reply answer(HttpExchange exchange, byte[] body) throws IOException {
    String name = exchange.getRequestURI().getPath().substring(1);
    String bucket = name.split("/")[0];
    Path file = root.resolve(name);
    if (!Files.isDirectory(root.resolve(bucket))) {
      return Reply.s3Error(404, "NoSuchBucket");
    }
    boolean chunked = exchange.getRequestHeaders().containsKey("x-amz-decoded-content-length");
    byte[] content = chunked ? unchunk(body) : body;
    String query = String.valueOf(exchange.getRequestURI().getRawQuery());
    if (query.startsWith("uploads") || query.contains("uploadId=")) {
      return inParts(exchange, query, name, content);
    }
    switch (exchange.getRequestMethod()) {
      case "PUT" -> {
        write(file, content);
        uploads.add(name);
        return new Reply(200, "");
      }
      case "DELETE" -> {
        Files.deleteIfExists(file);
        return new Reply(204, "");
      }
      default -> {
        return query.contains("list-type=2") ? list(bucket + "/", query) : get(file);
      }
    }
  }

  private Reply inParts(HttpExchange exchange, String query, String name, byte[] content)
      throws IOException {
    String id = parameter(query, "uploadId");
    if (id.isEmpty()) {
      id = UUID.randomUUID().toString();
      unfinished.put(id, new HashMap<>());
      return new Reply(
          200,
          "<InitiateMultipartUploadResult><UploadId>"
              + id
              + "</UploadId></InitiateMultipartUploadResult>");
    }
    if (exchange.getRequestMethod().equals("PUT")) {
      String tag = "part" + parameter(query, "partNumber");
      unfinished.get(id).put(tag, content);
      exchange.getResponseHeaders().set("ETag", tag);
      return new Reply(200, "");
    }
    Map<String, byte[]> parts = unfinished.remove(id);
    if (exchange.getRequestMethod().equals("DELETE")) {
      return new Reply(204, "");
    }
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    Pattern.compile("<ETag>(\\w+)<")
        .matcher(new String(content, UTF_8))
        .results()
        .forEach(tag -> whole.writeBytes(parts.get(tag.group(1))));
    write(root.resolve(name), whole.toByteArray());
    uploads.add(name);
    return new Reply(200, "<CompleteMultipartUploadResult/>");
  }

  /** The user may not list the bucket of logs, so S3 does not say what is missing there. */
  private Reply get(Path file) throws IOException {
    Reply reply =
        Files.isRegularFile(file)
            ? new Reply(200, Files.readAllBytes(file))
            : file.startsWith(root.resolve("logs"))
                ? Reply.s3Error(403, "AccessDenied")
                : Reply.s3Error(404, "NoSuchKey");
    List<byte[]> versions = late.getOrDefault(file, List.of());
    if (!versions.isEmpty()) {
      write(file, versions.remove(0));
    }
    return reply;
  }

  private Reply list(String bucket, String query) throws IOException {
    String prefix = bucket + parameter(query, "prefix");
    String after = bucket + URLDecoder.decode(parameter(query, "continuation-token"), UTF_8);
    List<String> names =
        objects().stream()
            .filter(name -> name.startsWith(prefix) && name.compareTo(after) > 0)
            .toList();
    StringBuilder xml = new StringBuilder("<ListBucketResult><EncodingType>url</EncodingType>");
    String key = "";
    for (String name : names.subList(0, Math.min(PAGE, names.size()))) {
      key = URLEncoder.encode(name.substring(bucket.length()), UTF_8);
      xml.append("<Contents><Key>" + key + "</Key><Size>" + Files.size(root.resolve(name)))
          .append("</Size><LastModified>2027-01-01T00:00:00Z</LastModified></Contents>");
    }
    if (names.size() > PAGE) {
      xml.append(
          "<IsTruncated>true</IsTruncated><NextContinuationToken>"
              + key
              + "</NextContinuationToken>");
    }
    return new Reply(200, xml + "</ListBucketResult>");
  }

  private static String parameter(String query, String name) {
    Matcher value = Pattern.compile("(?:^|&)" + name + "=([^&]*)").matcher(query);
    return value.find() ? URLDecoder.decode(value.group(1), UTF_8) : "";
  }

  /** Each chunk is its size in hexadecimal, a signature, CRLF, its bytes and CRLF. */
  private static byte[] unchunk(byte[] body) {
    String text = new String(body, ISO_8859_1);
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    for (int start = 0; ; ) {
      int data = text.indexOf("\r\n", start) + 2;
      int size = Integer.parseInt(text.substring(start, data).split("[;\r]")[0], 16);
      if (size == 0) {
        return plain.toByteArray();
      }
      plain.write(body, data, size);
      start = data + size + 2;
    }
  }
}

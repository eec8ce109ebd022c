package comb.emr;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The run's own folder on S3. Nothing outside it is written or deleted. */
final class Storage {
  private static final int SECONDS_FOR_LAST_UPLOAD = 10;

  private final S3Client s3;
  private final Plan plan;
  private final Lock uploading = new ReentrantLock(true);
  private volatile boolean used;

  Storage(S3Client s3, Plan plan) {
    this.s3 = s3;
    this.plan = plan;
  }

  void upload(Console console) {
    int done = 0;
    for (Map.Entry<String, Path> file : plan.files.entrySet()) {
      done++;
      console.progress("comb: uploading file " + done + " of " + plan.files.size());
      put(file.getKey(), RequestBody.fromFile(file.getValue()));
    }
    plan.texts.forEach((uri, text) -> put(uri, RequestBody.fromString(text, UTF_8)));
  }

  private void put(String uri, RequestBody body) {
    uploading.lock();
    try {
      if (Cleanup.isEnding()) {
        throw new Failure("the job was stopped");
      }
      s3.putObject(request -> request.bucket(bucket(uri)).key(key(uri)), body);
      used = true;
    } catch (SdkException e) {
      throw Aws.failure("cannot write to " + plan.settings.folder(), e);
    } finally {
      uploading.unlock();
    }
  }

  Optional<byte[]> read(String uri) {
    try {
      return Optional.of(
          s3.getObjectAsBytes(request -> request.bucket(bucket(uri)).key(key(uri))).asByteArray());
    } catch (NoSuchKeyException e) {
      return Optional.empty();
    }
  }

  void download(String uri, Path file) {
    s3.getObject(request -> request.bucket(bucket(uri)).key(key(uri)), file);
  }

  /**
   * Deletes the folder, but for what starts with one of the {@code spared} URIs. From any thread.
   */
  void delete(List<String> spared) throws InterruptedException {
    // A small upload that is under way would land after the listing. A large one dies with us.
    if (uploading.tryLock(SECONDS_FOR_LAST_UPLOAD, TimeUnit.SECONDS)) {
      uploading.unlock();
    }
    if (!used) {
      return;
    }
    String bucket = bucket(plan.folder);
    String folder = key(plan.folder);
    List<String> keys =
        s3
            .listObjectsV2Paginator(
                request -> request.bucket(bucket).prefix(folder).encodingType(EncodingType.URL))
            .contents()
            .stream()
            .map(S3Object::key)
            // EMR's file system may mark a folder with an object beside it.
            .filter(key -> key.startsWith(folder + "/") || key.equals(folder + "_$folder$"))
            .filter(key -> spared.stream().noneMatch(uri -> key.startsWith(key(uri))))
            .toList();
    keys.parallelStream()
        .forEach(key -> s3.deleteObject(request -> request.bucket(bucket).key(key)));
  }

  private static String bucket(String uri) {
    return uri.split("/", 4)[2];
  }

  private static String key(String uri) {
    return uri.split("/", 4)[3];
  }
}

package comb.tests.emr;

import static java.nio.charset.StandardCharsets.UTF_8;

/** An HTTP status and body. */
record Reply(int status, byte[] body) {
  Reply(int status, String text) {
    this(status, text.getBytes(UTF_8));
  }

  static Reply s3Error(int status, String code) {
    return new Reply(
        status, "<Error><Code>" + code + "</Code><Message>" + code + "</Message></Error>");
  }

  static Reply emrError(int status, String type, String message) {
    return new Reply(status, "{\"__type\":\"" + type + "\",\"message\":\"" + message + "\"}");
  }
}

package comb.launcher.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Failure;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** HiveQL text, cut into the statements that JDBC takes one at a time. */
public record Script(String text) {
  /** A string, a quoted name, a comment or a semicolon. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|--[^\\n]*+|/\\*.*?\\*/|;",
          Pattern.DOTALL);

  public static Script read(Path file) {
    // Despite its name, it reads any text: as its byte-order mark says, and otherwise as UTF-8.
    try (Reader reader =
        XmlStreamReader.builder()
            .setInputStream(Files.newInputStream(file))
            .setCharset(UTF_8)
            .get()) {
      return new Script(IOUtils.toString(reader));
    } catch (IOException e) {
      throw Failure.of("cannot read " + file, e);
    }
  }

  /** This script, preceded by a SET for each of the settings. */
  public Script after(Map<String, String> settings) {
    StringBuilder statements = new StringBuilder();
    settings.forEach(
        (key, value) -> {
          String statement = "SET " + key + "=" + value;
          if (!statement.matches("SET [\\w.-]+=[^;'\"`\\r\\n]*")
              || TOKEN.matcher(statement).find()) {
            throw new Failure(
                "--hiveconf cannot hold quotes, semicolons or comments, got " + key + "=" + value);
          }
          statements.append(statement).append(";\n");
        });
    return new Script(statements + text);
  }

  /** Without their comments. */
  public List<String> statements() {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    Matcher token = TOKEN.matcher(text);
    int copied = 0;
    while (token.find()) {
      statement.append(text, copied, token.start());
      copied = token.end();
      if (token.group().equals(";")) {
        statements.add(statement.toString().strip());
        statement.setLength(0);
      } else {
        boolean comment = token.group().matches("(?s)--.*|/\\*[^+].*");
        statement.append(comment ? " " : token.group());
      }
    }
    statements.add(statement.append(text, copied, text.length()).toString().strip());
    statements.removeIf(String::isEmpty);
    return statements;
  }

  /** The default that the script declares, as in {@code 'top whole 1.. = 15'}. */
  public @Nullable String defaultOf(String variable) {
    Matcher declaration = Pattern.compile("'" + variable + " [^'=]*= ([^' ]+)").matcher(text);
    return declaration.find() ? declaration.group(1) : null;
  }
}

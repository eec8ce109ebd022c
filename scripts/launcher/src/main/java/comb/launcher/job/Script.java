package comb.launcher.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Failure;
import comb.launcher.Home;
import comb.script.Quoting;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * HiveQL text, cut into the statements that JDBC takes one at a time. Errors name the {@code file}
 * of a user's own.
 */
public record Script(String text, @Nullable Path file) {
  public static final String RESULT = "${result}";

  private static final Pattern TOKEN = Pattern.compile(Quoting.QUOTED + "|;");

  /** One of Comb's own. */
  public static Script named(String name) {
    return new Script(read(Home.script(name)).text, null);
  }

  public static Script read(Path file) {
    // Despite its name, it reads any text: as its byte-order mark says, and otherwise as UTF-8.
    try (Reader reader =
        XmlStreamReader.builder()
            .setInputStream(Files.newInputStream(file))
            .setCharset(UTF_8)
            .get()) {
      return new Script(IOUtils.toString(reader), file);
    } catch (IOException e) {
      throw Failure.of("cannot read " + file, e);
    }
  }

  /** One statement without its comments, and the line on which it starts. */
  public record Statement(String text, int line) {}

  public List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    Matcher token = TOKEN.matcher(text);
    int copied = 0;
    int line = 1;
    while (token.find()) {
      statement.append(text, copied, token.start());
      copied = token.end();
      if (token.group().equals(";")) {
        line = add(statement.toString(), line, statements);
        statement.setLength(0);
      } else {
        boolean comment = token.group().matches("(?s)--.*|/\\*[^+].*");
        // A comment leaves its line ends, so that Hive counts lines as the file does.
        statement.append(comment ? " " + "\n".repeat(lineEnds(token.group())) : token.group());
      }
    }
    add(statement.append(text, copied, text.length()).toString(), line, statements);
    return statements;
  }

  /** Without comments, some of which Hive 3's command line would misread. */
  public String code() {
    return statements().stream().map(each -> each.text() + ";\n").collect(Collectors.joining());
  }

  /** Adds the text, which starts on {@code line}, unless it is blank. Gives the line of its end. */
  private static int add(String text, int line, List<Statement> statements) {
    int end = line + lineEnds(text);
    if (!text.isBlank()) {
      statements.add(new Statement(text.strip(), end - lineEnds(text.stripLeading())));
    }
    return end;
  }

  private static int lineEnds(String text) {
    return StringUtils.countMatches(text, '\n');
  }

  /** The statement that makes a setting. */
  public static String setting(String key, String value) {
    String statement = "SET " + key + "=" + value;
    if (!statement.matches("SET [\\w.-]+=[^;'\"`\\r\\n]*") || TOKEN.matcher(statement).find()) {
      throw new Failure(
          "--hiveconf cannot hold quotes, semicolons or comments, got " + key + "=" + value);
    }
    return statement;
  }
}

package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Console;
import comb.launcher.Failure;
import comb.launcher.Home;
import comb.launcher.job.Request;
import comb.launcher.output.Rows;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hive.jdbc.HiveDriver;
import org.jspecify.annotations.Nullable;

/** A HiveServer2, such as {@code comb serve}. */
public final class RemoteEngine implements Engine {
  private static final Pattern LOOPBACK =
      Pattern.compile("jdbc:hive2://(?:127\\.0\\.0\\.1|localhost):(\\d{1,5})(?:[/;?#].*)?");

  private final Console console;
  private final String url;
  private final String jar;

  /** {@code jar} is where the server finds the UDF jar; by default, where this machine has it. */
  public RemoteEngine(Console console, String url, @Nullable String jar) {
    if (!url.matches("(?s)jdbc:hive2://[^/;?#].*")) {
      throw new Failure("--jdbc needs a URL such as jdbc:hive2://host:10000/, got " + url);
    }
    this.console = console;
    this.url = url;
    this.jar = jar == null ? Home.udfJar().toUri().toString() : jar;
  }

  @Override
  @SuppressWarnings("try")
  public List<String> run(Request job, Consumer<Rows> results) {
    Connection connection = connect(job.connectionProperties());
    boolean isCombs = servedPassword() != null;
    JdbcSession session =
        new JdbcSession(
            connection,
            isCombs ? JdbcSession.Place.COMBS_SERVER : JdbcSession.Place.OTHER_SERVER,
            console,
            job);
    try (Cleanup closing = Cleanup.of(session::close)) {
      return session.run(jar, results);
    } catch (SQLException e) {
      String cause = session.explain(e);
      // A server that is stopping removes its password first, and then the files of its queries.
      if (cause.equals(JdbcSession.SERVER_GONE) || (isCombs && servedPassword() == null)) {
        throw new Failure(JdbcSession.SERVER_GONE);
      }
      if (session.failedOnFunctions() && HiveErrors.isRefusal(e)) {
        cause =
            "the server does not let you add a jar and temporary functions, which a job needs; an"
                + " administrator must give you the admin role, or Ranger's Temporary UDF Admin."
                + " To take the role, write SET ROLE ADMIN; in a file, and add ;initFile=FILE to"
                + " the URL";
      } else if (session.failedOnJar()) {
        cause =
            "the server cannot load %s (%s); copy the jar to where it can, and give that path as --jar"
                .formatted(jar, cause);
      } else if (cause.contains("Hive looked for file:")) {
        cause += ", or if the server cannot see this machine's files, give an hdfs: or s3: path";
      }
      throw FailureLog.keep(
          cause, Secrets.hide(ExceptionUtils.getStackTrace(e), url).getBytes(UTF_8));
    }
  }

  private Connection connect(Properties login) {
    if (!url.contains(";user=")) {
      login.setProperty("user", System.getProperty("user.name"));
    }
    String given = System.getenv("COMB_JDBC_PASSWORD");
    String password = given != null ? given : servedPassword();
    if (password != null && !url.contains(";password=")) {
      login.setProperty("password", password);
    }
    try {
      return new HiveDriver().connect(url, login);
    } catch (SQLException | IllegalArgumentException e) {
      if (String.valueOf(e.getMessage()).contains("Error validating the login")) {
        throw new Failure(
            "%s refused the login; put ;user=NAME in the URL and the password in COMB_JDBC_PASSWORD",
            url);
      }
      throw new Failure(
          "cannot connect to %s (%s); check the URL, and that the server is running",
          url, HiveErrors.rootCause(e));
    }
  }

  /** Null unless the URL is that of this user's comb serve. */
  private @Nullable String servedPassword() {
    Matcher loopback = LOOPBACK.matcher(url);
    return loopback.matches() ? PasswordFile.read(Integer.parseInt(loopback.group(1))) : null;
  }
}

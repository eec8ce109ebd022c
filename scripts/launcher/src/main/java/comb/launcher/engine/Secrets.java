package comb.launcher.engine;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JDBC URL may carry a password, and both Hive's driver and the argument parser repeat URLs in
 * errors.
 */
public final class Secrets {
  private static final Pattern SETTING =
      Pattern.compile("(?i)([\\w.]*(?:password|secret|token|jwt|authorization)\\w*=)[^;]+");

  private Secrets() {}

  /** The text, without the secrets of any JDBC URL among {@code sources}. */
  public static String hide(String text, String... sources) {
    for (String source : sources) {
      for (Matcher secret = SETTING.matcher(source); source.contains("jdbc:") && secret.find(); ) {
        text = text.replace(secret.group(), secret.group(1) + "***");
      }
    }
    return text;
  }
}

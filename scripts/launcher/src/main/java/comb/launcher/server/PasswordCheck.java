package comb.launcher.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.engine.PasswordFile;
import java.security.MessageDigest;
import javax.security.sasl.AuthenticationException;
import org.apache.hive.service.auth.PasswdAuthenticationProvider;

/** Whoever connects can read the owner's files, so only the owner's password lets anyone in. */
public final class PasswordCheck implements PasswdAuthenticationProvider {
  static final String PASSWORD = PasswordFile.newPassword();

  @Override
  @SuppressWarnings("checkstyle:MethodName")
  public void Authenticate(String user, String password) throws AuthenticationException {
    if (!MessageDigest.isEqual(PASSWORD.getBytes(UTF_8), password.getBytes(UTF_8))) {
      throw new AuthenticationException("wrong password");
    }
  }
}

package comb.hive.source;

import comb.common.CombException;
import comb.hive.session.Statement;
import comb.script.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenRewriteStream;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Rewrites a user's query so that it can be a subquery in a script. Hive takes no WITH there, so
 * its parts move to where they are used. Tables get their database's name, or a script's own WITH
 * could hide them.
 */
final class SealedQuery {
  /** The query's tokens as they were written; Hive's own have lost their backticks. */
  private final List<String> tokens = new ArrayList<>();

  private final Map<String, String> parts = new HashMap<>();
  private boolean startsWithWith;

  private SealedQuery(String query, TokenRewriteStream stream) {
    boolean isFirst = true;
    for (int at = 0; at < stream.size() && stream.get(at).getType() != Token.EOF; at++) {
      CommonToken token = (CommonToken) stream.get(at);
      tokens.add(query.substring(token.getStartIndex(), token.getStopIndex() + 1));
      startsWithWith |= isFirst && tokens.get(at).equalsIgnoreCase("WITH");
      isFirst &= token.getChannel() != Token.DEFAULT_CHANNEL;
    }
  }

  /** Throws for text that is no HiveQL. */
  static String of(String query, Context context) throws ParseException {
    ASTNode tree = ParseUtils.parse(query, context);
    return new SealedQuery(query, context.getTokenRewriteStream()).rewrite(tree);
  }

  private String rewrite(ASTNode tree) {
    int start = 0;
    List<ASTNode> references = Statement.find(tree, "TOK_TABREF");
    for (ASTNode with : Statement.find(tree, "TOK_CTE")) {
      for (int i = 0; i < with.getChildCount(); i++) {
        ASTNode name = (ASTNode) with.getChild(i).getChild(1);
        if (with.getChild(i).getChildCount() > 2 || !startsWithWith) {
          throw new CombException(
              "--query takes WITH only at its start, and without lists of columns; name them in the SELECT");
        }
        int named = name.getToken().getTokenIndex();
        int open = named + tokens.subList(named, tokens.size()).indexOf("(");
        int close = closing(open);

        parts.put(Statement.plain(name), resolved(references, open, close + 1));
        start = close + 1;
      }
    }
    return resolved(references, start, tokens.size());
  }

  private String resolved(List<ASTNode> references, int from, int to) {
    for (ASTNode reference : references) {
      ASTNode name = (ASTNode) reference.getChild(0).getChild(0);
      int at = name.getToken().getTokenIndex();
      if (reference.getChild(0).getChildCount() == 1 && at >= from && at < to) {
        String part = parts.get(Statement.plain(name));
        String database = TableName.quote(SessionState.get().getCurrentDatabase());
        tokens.set(
            at,
            part == null
                ? database + "." + tokens.get(at)
                : Statement.hasAlias(reference) ? part : part + " " + tokens.get(at));
      }
    }
    return String.join("", tokens.subList(from, to));
  }

  private int closing(int open) {
    int at = open;
    for (int depth = 1; depth > 0; ) {
      String text = tokens.get(++at);
      depth += text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
    }
    return at;
  }
}

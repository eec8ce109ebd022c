package comb.hive.text;

import comb.common.Bytes;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.TableFunction;
import comb.text.link.Link;
import comb.text.link.LinkFinder;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@link LinkFinder} over an ordinary string. */
@Description(
    name = "find_links",
    value =
        "_FUNC_(text) - A row of (link, kind) for each URL and e-mail address in the text, in order.",
    extended =
        "> SELECT _FUNC_('See HTTP://Example.org/Owls, or ask pat@example.org.');\n"
            + "http://example.org/Owls\turl\npat@example.org\temail")
public final class FindLinks extends TableFunction {
  public FindLinks() {
    super("link:string,kind:string");
  }

  @Override
  protected boolean isForLateralViews() {
    return true;
  }

  @Override
  protected Body bind(Arguments arguments) {
    Parameter<Bytes> text = arguments.text("text");
    return row -> {
      Bytes bytes = text.or(row, Bytes.NONE);
      List<Link> links = new ArrayList<>();
      LinkFinder.find(bytes.array, bytes.from, bytes.to, links::add);
      for (Link link : links) {
        emit(link.text, link.kind);
      }
    };
  }
}

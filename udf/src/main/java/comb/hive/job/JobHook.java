package comb.hive.job;

import comb.common.CombException;
import comb.hive.session.Session;
import comb.hive.session.Statement;
import comb.hive.source.SubqueryCheck;
import comb.hive.support.Task;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookWithParseHooks;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * Tells a session's {@link Run} what Hive is doing. HiveQL has no statement that runs code in the
 * session itself, or that runs after a failure, so a job adds this hook until it ends.
 */
public final class JobHook extends AbstractSemanticAnalyzerHook
    implements ExecuteWithHookContext, QueryLifeTimeHookWithParseHooks {
  private static final Map<SessionState, Started> JOBS = new ConcurrentHashMap<>();

  /** A job that is running, or else one that could not start and has yet to say why. */
  private static final class Started {
    final Session session;
    @Nullable Run run;
    String refusal = "";

    Started(Session session) {
      this.session = session;
    }
  }

  /** Hive would hide an error here, so the script's next statement fails with it. */
  public static void start() {
    SessionState state = SessionState.get();
    abandon(state);
    Started job = new Started(new Session(state));
    JOBS.put(state, job);
    state.addCleanupItem(() -> abandon(state));
    try {
      Session.HOOKS.forEach(setting -> job.session.addHook(setting, JobHook.class));
      job.session.addHook(Task.ANALYZER_HOOKS, SubqueryCheck.class);
    } catch (CombException e) {
      // Without the hook no statement can say why, so the account does.
      end(state);
      job.session.report(Collections.singletonList(CombException.cause(e)));
      throw e;
    }
    // So that the next statement parses, whatever happens.
    job.session.define("run", "comb");
    job.session.define("temporary", "");
    job.session.define("result", "");
    job.session.define("order_by", "ORDER BY");
    job.session.define("declare", Run.DECLARE);
    try {
      job.run = new Run(job.session);
    } catch (CombException | IOException | HiveException e) {
      job.refusal = CombException.cause(e);
    }
  }

  static Run run() {
    Started job = SessionState.get() == null ? null : JOBS.get(SessionState.get());
    if (job == null) {
      throw new CombException(
          "no job is running in this session; a job starts with comb.hive.Job, and ends with its ${result}");
    } else if (job.run == null) {
      throw new CombException(job.refusal);
    }
    return job.run;
  }

  private static void abandon(SessionState state) {
    Started job = JOBS.get(state);
    if (job != null) {
      job.session.say(
          "the job has ended before a SELECT marked with ${result}, so nothing was kept");
    }
    end(state);
  }

  private static void end(SessionState state) {
    Started job = JOBS.remove(state);
    if (job != null) {
      job.session.undo();
      if (job.run != null) {
        job.run.tidy();
      }
    }
  }

  @Override
  public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode tree)
      throws SemanticException {
    try {
      run().prepare(new Statement(tree), context.getCommand(), (HiveConf) context.getConf());
      return tree;
    } catch (CombException | IOException | HiveException | ParseException e) {
      throw new SemanticException(new CombException(CombException.cause(e)).getMessage());
    }
  }

  @Override
  public void postAnalyze(
      HiveSemanticAnalyzerHookContext context,
      List<org.apache.hadoop.hive.ql.exec.Task<? extends Serializable>> tasks)
      throws SemanticException {
    try {
      run().inspect(context.getInputs(), Utilities.getTezTasks(tasks));
    } catch (CombException e) {
      throw new SemanticException(e.getMessage());
    }
  }

  @Override
  public void beforeExecution(QueryLifeTimeHookContext query) {
    Started job = JOBS.get(SessionState.get());
    try {
      if (job != null && job.run != null) {
        job.run.begin(query.getHookContext().getQueryPlan());
      }
    } catch (CombException | IOException | HiveException e) {
      throw new IllegalStateException(endingItsLine(e));
    }
  }

  /** After a statement has succeeded. */
  @Override
  public void run(HookContext context) throws HiveException {
    try {
      if (run().advance(context)) {
        end(SessionState.get());
      }
    } catch (CombException | IOException e) {
      throw new HiveException(endingItsLine(e));
    }
  }

  /** Hive puts a bracket after the message of a hook. */
  private static String endingItsLine(Exception error) {
    return new CombException(CombException.cause(error)).getMessage() + "\n";
  }

  @Override
  public void afterParse(QueryLifeTimeHookContext query, boolean failed) {
    endIf(failed);
  }

  @Override
  public void afterCompile(QueryLifeTimeHookContext query, boolean failed) {
    // When its planner gives up, Hive 4 compiles the statement again without it.
    HookContext context = query.getHookContext();
    Throwable cause = context == null ? null : context.getException();
    endIf(
        failed
            && (cause == null || !cause.getClass().getSimpleName().equals("ReCompileException")));
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext query, boolean failed) {
    endIf(failed);
  }

  private static void endIf(boolean failed) {
    if (failed) {
      end(SessionState.get());
    }
  }

  @Override
  public void beforeParse(QueryLifeTimeHookContext query) {}

  @Override
  public void beforeCompile(QueryLifeTimeHookContext query) {}
}

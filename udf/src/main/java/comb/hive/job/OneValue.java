package comb.hive.job;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Writables;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/**
 * A variable as a constant, read when the query compiles, as current_database() is. So no value of
 * the user's is ever pasted into HiveQL.
 */
@Description(
    name = "var",
    value = "_FUNC_(name) - The value of one of the job's variables, or its default.")
public class OneValue extends GenericUDF {
  /** Hive sends these to the tasks, where there is no session to ask. */
  private final List<String> names = new ArrayList<>();

  private final List<String> types = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();

  @Override
  public final ObjectInspector initialize(ObjectInspector[] given) throws UDFArgumentException {
    if (names.isEmpty()) {
      Arguments arguments = new Arguments(getClass(), given);
      do {
        read(String.valueOf(arguments.constantString("name")));
      } while (takesSeveral() && arguments.hasMore());
      arguments.refuseMore();
    }
    List<ObjectInspector> constants = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      constants.add(
          PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
              TypeInfoFactory.getPrimitiveTypeInfo(types.get(i)), Writables.of(values.get(i))));
    }
    return takesSeveral()
        ? ObjectInspectorFactory.getStandardConstantStructObjectInspector(
            names, constants, (List<?>) Writables.of(values))
        : constants.get(0);
  }

  /** While a job's query compiles. */
  public static @Nullable Object valueOf(String name) {
    return JobHook.run().valueOf(name);
  }

  boolean takesSeveral() {
    return false;
  }

  private void read(String name) throws UDFArgumentException {
    try {
      Run run = JobHook.run();
      types.add(run.typeOf(name));
      values.add(run.valueOf(name));
      names.add(name);
    } catch (CombException e) {
      throw new UDFArgumentException(e.getMessage());
    }
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] row) {
    return Writables.of(takesSeveral() ? values : values.get(0));
  }

  @Override
  public final void copyToNewInstance(Object target) throws UDFArgumentException {
    super.copyToNewInstance(target);
    OneValue copy = (OneValue) target;
    copy.names.addAll(names);
    copy.types.addAll(types);
    copy.values.addAll(values);
  }

  @Override
  public final String getDisplayString(String[] children) {
    return getStandardDisplayString(Arguments.nameOf(getClass()), children);
  }
}

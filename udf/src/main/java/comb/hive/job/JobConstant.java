package comb.hive.job;

import comb.common.CombException;
import comb.hive.session.JobVariables;
import comb.hive.support.Arguments;
import comb.hive.support.Writables;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/**
 * A constant that the running job gives when a query compiles, as the session gives
 * current_database(). So no text of the user's is ever pasted into HiveQL.
 */
public abstract class JobConstant extends GenericUDF {
  /** Hive sends these to the tasks, where there is no job to ask. Only a struct has names. */
  private final List<String> names = new ArrayList<>();

  private final List<String> types = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();

  /** Calls {@link #give} once, or {@link #giveField} for each field. */
  abstract void ask(Run run, Arguments arguments) throws HiveException;

  final void give(JobVariables.Value value) {
    types.add(value.kind.type);
    values.add(value.value);
  }

  final void giveField(String name, JobVariables.Value value) {
    names.add(name);
    give(value);
  }

  private boolean answered(Arguments arguments) {
    try {
      ask(JobHook.run(), arguments);
      return true;
    } catch (HiveException e) {
      throw new CombException(CombException.cause(e));
    }
  }

  @Override
  public final ObjectInspector initialize(ObjectInspector[] given) throws UDFArgumentException {
    if (types.isEmpty()) {
      Arguments.bind(getClass(), given, this::answered);
    }
    List<ObjectInspector> constants = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      constants.add(
          PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
              TypeInfoFactory.getPrimitiveTypeInfo(types.get(i)), Writables.of(values.get(i))));
    }
    return names.isEmpty()
        ? constants.get(0)
        : ObjectInspectorFactory.getStandardConstantStructObjectInspector(
            names, constants, (List<?>) Writables.of(values));
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] row) {
    return Writables.of(names.isEmpty() ? values.get(0) : values);
  }

  @Override
  public final void copyToNewInstance(Object target) throws UDFArgumentException {
    super.copyToNewInstance(target);
    JobConstant copy = (JobConstant) target;
    copy.names.addAll(names);
    copy.types.addAll(types);
    copy.values.addAll(values);
  }

  @Override
  public final String getDisplayString(String[] children) {
    return getStandardDisplayString(Arguments.nameOf(getClass()), children);
  }
}

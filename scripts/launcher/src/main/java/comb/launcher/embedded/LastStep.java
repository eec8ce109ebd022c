package comb.launcher.embedded;

import com.google.common.collect.MapMaker;
import comb.hive.recommend.OfferRows;
import comb.hive.text.ListMatches;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.SelectOperator;
import org.apache.hadoop.hive.ql.exec.UDTFOperator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.udf.generic.Collector;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde.serdeConstants;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * A function that only unpacks a result, and is left to the fetch, as Hive does with the last steps
 * of a simple query. Writing its rows and reading them back would take as long as all the rest.
 */
public record LastStep(GenericUDTF function, List<ObjectInspector> arguments) {
  private static final Map<FetchTask, LastStep> POSTPONED = new MapMaker().weakKeys().makeMap();

  /** Has the sink write any such function's arguments instead. Gives the changes to its table. */
  static Map<String, String> postpone(FileSinkOperator sink, FetchTask fetch) {
    if (!(sink.getParentOperators().get(0) instanceof UDTFOperator last
        && last.getChildOperators().size() == 1
        && last.getParentOperators().get(0) instanceof SelectOperator above)) {
      return Map.of();
    }
    GenericUDTF function = last.getConf().getGenericUDTF();
    if (!(function instanceof OfferRows || function instanceof ListMatches)) {
      return Map.of();
    }
    List<ExprNodeDesc> columns = above.getConf().getColList();
    POSTPONED.put(
        fetch,
        new LastStep(
            function, columns.stream().map(ExprNodeDesc::getWritableObjectInspector).toList()));
    // A constant, such as all the patterns, need not stand in every row.
    columns.replaceAll(
        column ->
            column.getWritableObjectInspector() instanceof ConstantObjectInspector
                ? new ExprNodeConstantDesc(column.getTypeInfo(), null)
                : column);
    above.replaceChild(last, sink);
    sink.replaceParent(last, above);
    return Map.of(
        serdeConstants.LIST_COLUMNS,
        String.join(",", above.getConf().getOutputColumnNames()),
        serdeConstants.LIST_COLUMN_TYPES,
        columns.stream().map(ExprNodeDesc::getTypeString).collect(Collectors.joining(":")));
  }

  /** The function that the {@code stored} rows still need, if any, ready for them. */
  public static @Nullable GenericUDTF resume(FetchTask fetch, ObjectInspector stored, Collector out)
      throws HiveException {
    LastStep step = POSTPONED.remove(fetch);
    if (step == null) {
      return null;
    }
    List<String> names = new ArrayList<>();
    List<ObjectInspector> types = new ArrayList<>();
    for (StructField field : ((StructObjectInspector) stored).getAllStructFieldRefs()) {
      ObjectInspector planned = step.arguments.get(names.size());
      types.add(
          planned instanceof ConstantObjectInspector ? planned : field.getFieldObjectInspector());
      names.add(field.getFieldName());
    }
    step.function.initialize(ObjectInspectorFactory.getStandardStructObjectInspector(names, types));
    step.function.setCollector(out);
    return step.function;
  }
}

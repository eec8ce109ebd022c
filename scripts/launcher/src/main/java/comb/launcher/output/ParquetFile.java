package comb.launcher.output;

import io.airlift.compress.snappy.SnappyCompressor;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** A result as Parquet. It never seeks, so it can go to a pipe. */
record ParquetFile(OutputStream out) implements OutputFile {
  /** A row group is held in memory until it has this size. */
  private static final int GROUP_BYTES = 16 << 20;

  private static final int ROWS_BETWEEN_MEASURES = 64;

  void write(Rows rows) throws IOException {
    List<ParquetField> fields = ParquetField.of(rows);
    MessageType schema = new MessageType("result", ParquetField.types(fields));
    ParquetProperties properties = ParquetProperties.builder().build();
    int indexBytes = properties.getColumnIndexTruncateLength();
    ParquetFileWriter file =
        new ParquetFileWriter(
            this,
            schema,
            ParquetFileWriter.Mode.CREATE,
            GROUP_BYTES,
            0,
            indexBytes,
            indexBytes,
            true);
    file.start();
    while (rows.iterator().hasNext()) {
      var pages =
          new ColumnChunkPageWriteStore(
              new Snappy(), schema, properties.getAllocator(), indexBytes);
      ColumnWriteStore store = properties.newColumnWriteStore(schema, pages);
      var writers = schema.getColumns().stream().map(store::getColumnWriter).iterator();
      fields.forEach(field -> field.open(writers));
      long count = 0;
      do {
        @Nullable Object[] row = rows.iterator().next();
        for (int column = 0; column < row.length; column++) {
          fields.get(column).write(row[column], 0, 0);
        }
        store.endRecord();
        count++;
      } while (rows.iterator().hasNext()
          && (count % ROWS_BETWEEN_MEASURES != 0 || store.getBufferedSize() < GROUP_BYTES));
      file.startBlock(count);
      store.flush();
      pages.flushToFileWriter(file);
      file.endBlock();
    }
    file.end(Map.of());
  }

  @Override
  public PositionOutputStream create(long blockSize) {
    return HadoopStreams.wrap(
        new FSDataOutputStream(
            new BufferedOutputStream(out) {
              /** The stream is the caller's. */
              @Override
              public void close() throws IOException {
                flush();
              }
            },
            null));
  }

  @Override
  public PositionOutputStream createOrOverwrite(long blockSize) {
    return create(blockSize);
  }

  @Override
  public boolean supportsBlockSize() {
    return false;
  }

  @Override
  public long defaultBlockSize() {
    return 0;
  }

  /** Parquet's own would unpack a native library into TMPDIR, and leave it there. */
  @SuppressWarnings("deprecation")
  private static final class Snappy extends CodecFactory.BytesCompressor {
    private final SnappyCompressor compressor = new SnappyCompressor();

    @Override
    public BytesInput compress(BytesInput page) throws IOException {
      byte[] plain = page.toByteArray();
      byte[] packed = new byte[compressor.maxCompressedLength(plain.length)];
      return BytesInput.from(
          packed, 0, compressor.compress(plain, 0, plain.length, packed, 0, packed.length));
    }

    @Override
    public CompressionCodecName getCodecName() {
      return CompressionCodecName.SNAPPY;
    }

    @Override
    public void release() {}
  }
}

package dev.gramian.io.internal;

import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Values;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * NumPy's array format, version 1, for little-endian doubles and ints. Rows of one length are a matrix. Rows of different
 * lengths are laid end to end, and their lengths are an array of their own.
 */
public final class Npy {
    private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
    private static final Pattern HEADER = Pattern.compile(
            "\\{'descr': '<(f8|i4)', 'fortran_order': False, 'shape': \\((\\d{1,18}),(?: (\\d{1,18}))?\\), }\\s*");
    private static final Pattern MATRIX_HEADER = Pattern.compile(
            "\\{'descr': '([<>])([fi][48])', 'fortran_order': (True|False), 'shape': \\((\\d{1,8}), (\\d{1,8})\\),? ?}\\s*");
    private static final int CHUNK = 1 << 13;
    private static final int ROW_OVERHEAD = 24;

    private Npy() {}

    /** Returns the lengths of some rows if they differ, or if there are none. */
    public static Optional<int[]> raggedLengths(Object array) {
        return array instanceof Object[] rows
                ? Optional.of(Stream.of(rows).mapToInt(Array::getLength).toArray())
                        .filter(lengths -> IntStream.of(lengths).distinct().count() != 1)
                : Optional.empty();
    }

    public static void write(Object array, OutputStream out) throws IOException {
        Object[] rows = array instanceof Object[] nested ? nested : new Object[] {array};
        boolean doubles = array instanceof double[] || array instanceof double[][];
        String shape = array == rows && raggedLengths(array).isEmpty()
                ? rows.length + ", " + Array.getLength(rows[0])
                : Stream.of(rows).mapToLong(Array::getLength).sum() + ",";
        String header =
                "{'descr': '<" + (doubles ? "f8" : "i4") + "', 'fortran_order': False, 'shape': (" + shape + "), }";
        header += " ".repeat(63 - (MAGIC.length + 2 + header.length()) % 64) + "\n";
        ByteBuffer buffer = ByteBuffer.allocate(CHUNK * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        buffer.put(MAGIC).putShort((short) header.length()).put(header.getBytes(StandardCharsets.US_ASCII));
        for (Object row : rows) {
            for (int k = 0, length = Array.getLength(row); k < length; k++) {
                if (buffer.remaining() < Double.BYTES) {
                    out.write(buffer.array(), 0, buffer.position());
                    buffer.clear();
                }
                if (doubles) {
                    buffer.putDouble(((double[]) row)[k]);
                } else {
                    buffer.putInt(((int[]) row)[k]);
                }
            }
        }
        out.write(buffer.array(), 0, buffer.position());
    }

    /** Reads an array, once the memory that its header declares has been granted. */
    public static Object read(InputStream stream, int @Nullable [] ragged, DoubleConsumer grant) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        Matcher header = HEADER.matcher(
                Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)
                        ? new String(
                                in.readNBytes(Short.toUnsignedInt(Short.reverseBytes(in.readShort()))),
                                StandardCharsets.US_ASCII)
                        : "");
        if (!header.matches()) {
            throw new IOException("an array has no valid header");
        }
        boolean doubles = header.group(1).equals("f8");
        long first = Long.parseLong(header.group(2));
        boolean matrix = header.group(3) != null;
        long second = matrix ? Long.parseLong(header.group(3)) : 1;
        grant.accept((double) first * second * (doubles ? Double.BYTES : Integer.BYTES)
                + ROW_OVERHEAD * (double) (matrix ? first : ragged == null ? 1 : ragged.length));
        if (Math.max(ragged == null ? first : 0, second) > Memory.MOST_ENTRIES
                || (ragged != null
                        && (matrix
                                || IntStream.of(ragged).anyMatch(length -> length < 0)
                                || IntStream.of(ragged).asLongStream().sum() != first))) {
            throw new IOException("an array's declared size doesn't match its content");
        }
        Object[] rows = new Object[ragged != null ? ragged.length : matrix ? (int) first : 1];
        ByteBuffer buffer = ByteBuffer.allocate(CHUNK * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < rows.length; i++) {
            rows[i] = row(in, ragged != null ? ragged[i] : (int) (matrix ? second : first), doubles, buffer);
        }
        if (in.read() >= 0) {
            throw new IOException("an array's declared size doesn't match its content");
        }
        return ragged == null && !matrix
                ? rows[0]
                : doubles
                        ? Arrays.copyOf(rows, rows.length, double[][].class)
                        : Arrays.copyOf(rows, rows.length, int[][].class);
    }

    @SuppressWarnings("ByteBufferBackingArray") // The caller allocated the buffer.
    private static Object row(InputStream in, int length, boolean doubles, ByteBuffer buffer) throws IOException {
        Object row = doubles ? new double[length] : new int[length];
        for (int from = 0; from < length; from += Math.min(CHUNK, length - from)) {
            int count = Math.min(CHUNK, length - from);
            int bytes = count * (doubles ? Double.BYTES : Integer.BYTES);
            if (in.readNBytes(buffer.array(), 0, bytes) < bytes) {
                throw new IOException("an array's declared size doesn't match its content");
            }
            if (doubles) {
                buffer.asDoubleBuffer().get((double[]) row, from, count);
            } else {
                buffer.asIntBuffer().get((int[]) row, from, count);
            }
        }
        return row;
    }

    /**
     * A matrix from another program.
     *
     * @param single whether it was stored in floats
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Matrix(double[][] rows, boolean single) {}

    /** Reads a matrix of floats or signed integers as NumPy saves it, in any version of the format and either order. */
    public static Matrix readMatrix(InputStream stream, DoubleConsumer grant) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        byte[] magic = in.readNBytes(MAGIC.length);
        if (magic.length < MAGIC.length || !Arrays.equals(magic, 0, 6, MAGIC, 0, 6)) {
            throw new IOException("it isn't in NumPy's format");
        }
        int length = magic[6] == 1
                ? Short.toUnsignedInt(Short.reverseBytes(in.readShort()))
                : Integer.reverseBytes(in.readInt());
        String text = new String(in.readNBytes(Math.max(0, Math.min(length, CHUNK))), StandardCharsets.US_ASCII);
        Matcher header = MATRIX_HEADER.matcher(text);
        if (!header.matches()) {
            throw new IOException(
                    "it must hold a matrix of float64, float32, int64 or int32, but has " + Values.brief(text.strip()));
        }
        String type = header.group(2);
        int height = Integer.parseInt(header.group(4));
        int width = Integer.parseInt(header.group(5));
        grant.accept((height + 1.0) * (width + ROW_OVERHEAD) * Double.BYTES);
        boolean byColumns = header.group(3).equals("True");
        double[][] rows = new double[height][width];
        for (int line = 0; line < (byColumns ? width : height); line++) {
            int count = byColumns ? height : width;
            byte[] bytes = in.readNBytes(count * (type.charAt(1) - '0'));
            if (bytes.length < count * (type.charAt(1) - '0')) {
                throw new IOException("it ends before its matrix does");
            }
            ByteBuffer buffer = ByteBuffer.wrap(bytes)
                    .order(header.group(1).equals("<") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            for (int k = 0; k < count; k++) {
                rows[byColumns ? k : line][byColumns ? line : k] = switch (type) {
                    case "f8" -> buffer.getDouble();
                    case "f4" -> buffer.getFloat();
                    case "i8" -> (double) buffer.getLong();
                    default -> buffer.getInt();
                };
            }
        }
        return new Matrix(rows, type.equals("f4"));
    }
}

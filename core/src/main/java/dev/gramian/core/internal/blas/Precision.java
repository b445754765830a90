package dev.gramian.core.internal.blas;

/** How a matrix holds its numbers. Floats take half the room, and their products half the time. */
public enum Precision {
    DOUBLE(Double.BYTES),
    SINGLE(Float.BYTES);

    private final int bytes;

    Precision(int bytes) {
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }
}

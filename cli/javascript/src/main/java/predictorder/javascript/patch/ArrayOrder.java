package predictorder.javascript.patch;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The comparisons of {@link Arrays}. */
public final class ArrayOrder {
    private ArrayOrder() {}

    @Replaces(Arrays.class)
    public static int compare(int[] a, int[] b) {
        return order(a.length, b.length, i -> Integer.compare(a[i], b[i]));
    }

    @Replaces(Arrays.class)
    public static int compareUnsigned(byte[] a, byte[] b) {
        return compareUnsigned(a, 0, a.length, b, 0, b.length);
    }

    @Replaces(Arrays.class)
    public static int compareUnsigned(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        return order(aTo - aFrom, bTo - bFrom, i -> (a[aFrom + i] & 0xFF) - (b[bFrom + i] & 0xFF));
    }

    private static int order(int length, int otherLength, IntUnaryOperator orderAt) {
        for (int i = 0; i < Math.min(length, otherLength); i++) {
            int order = orderAt.applyAsInt(i);
            if (order != 0) {
                return order;
            }
        }
        return length - otherLength;
    }
}

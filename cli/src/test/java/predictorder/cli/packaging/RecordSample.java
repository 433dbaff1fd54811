package predictorder.cli.packaging;

import java.util.List;
import java.util.function.Supplier;

/** A record with each kind of component. It gives what its methods say about records that differ in one of them. */
public record RecordSample(boolean flag, char letter, int count, long size, double share, String name)
        implements Supplier<List<Object>> {
    public RecordSample() {
        this(true, 'a', 1, 1L << 40, Double.NaN, null);
    }

    @Override
    public List<Object> get() {
        List<Object> others = List.of(
                new RecordSample(),
                new RecordSample(false, letter, count, size, share, name),
                new RecordSample(flag, 'b', count, size, share, name),
                new RecordSample(flag, letter, 2, size, share, name),
                new RecordSample(flag, letter, count, 0, share, name),
                new RecordSample(flag, letter, count, size, 0.5, name),
                new RecordSample(flag, letter, count, size, share, "name"),
                "no record");
        return List.of(
                others.stream().map(this::equals).toList(),
                others.stream().map(Object::hashCode).toList());
    }
}

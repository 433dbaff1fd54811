package predictorder.analyzer.run.access;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The uses of each place in one run. A place's holder counts by identity, and its key by equality. */
final class PlaceUses {
    private static final int MOST_ACCESSES = 1_500_000;

    private final IdentityHashMap<Object, Map<Object, List<Access>>> places = new IdentityHashMap<>();
    private final Map<Object, Integer> details = new HashMap<>();
    private int size;

    int size() {
        return size;
    }

    boolean isFull() {
        return size > MOST_ACCESSES;
    }

    /** Returns the record of the use, which is the strand's previous one if that covers it. */
    Access add(Object holder, Object key, Strand strand, Use use, long time) {
        Map<Object, List<Access>> byKey = places.computeIfAbsent(holder, unused -> new HashMap<>());
        List<Access> uses = byKey.computeIfAbsent(key, unused -> new ArrayList<>(2));
        Access last = uses.isEmpty() ? null : uses.get(uses.size() - 1);
        if (last != null && last.strand == strand && (last.use == use || last.use == Use.WRITE)) {
            last.time = time;
            return last;
        }
        Access access = new Access(strand, use, time);
        uses.add(access);
        size++;
        return access;
    }

    /** The last use of the place, if that is the strand's step of a count. */
    @Nullable
    Access countOf(Object holder, Object key, Strand strand) {
        List<Access> uses = places.getOrDefault(holder, Map.of()).getOrDefault(key, List.of());
        Access last = uses.isEmpty() ? null : uses.get(uses.size() - 1);
        return last != null && last.strand == strand && (last.use == Use.ADD || last.use == Use.COUNT) ? last : null;
    }

    /** Equal details of a count get the same number, and no others do. */
    int numberOf(Object detail) {
        return details.computeIfAbsent(detail, unused -> details.size() + 1);
    }

    /** The uses of each place, in order. */
    List<List<Access>> all() {
        List<List<Access>> all = new ArrayList<>();
        for (Map<Object, List<Access>> byKey : places.values()) {
            all.addAll(byKey.values());
            if (byKey.getOrDefault(AccessLog.WHOLE, List.of()).stream().anyMatch(access -> access.use == Use.WRITE)) {
                all.add(asUsesOfWhole(byKey));
            }
        }
        return all;
    }

    private static List<Access> asUsesOfWhole(Map<Object, List<Access>> byKey) {
        List<Access> all = new ArrayList<>();
        byKey.forEach((key, uses) -> uses.forEach(access ->
                all.add(new Access(access.strand, key == AccessLog.WHOLE ? access.use : Use.READ, access.time))));
        all.sort(Comparator.comparingLong(access -> access.time));
        return all;
    }
}

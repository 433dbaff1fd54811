package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a table whose keys are unknown. It tells which of them another key has to be compared with, so that a
 * table of random ids stays linear.
 */
public final class UnknownKeyIndex<E> {
    private final Map<E, Long> draws = new HashMap<>();

    /** Draw 0 holds the keys that are no random ids. */
    private final Map<Long, Set<E>> byDraw = new HashMap<>();

    private @Nullable AbstractValue someId;

    public void add(AbstractValue key, E entry) {
        long draw = key.drawnAt();
        someId = draw != 0 ? key : someId;
        draws.put(entry, draw);
        byDraw.computeIfAbsent(draw, unused -> new LinkedHashSet<>()).add(entry);
    }

    public void remove(E entry) {
        Long draw = draws.remove(entry);
        Set<E> alike = draw == null ? null : byDraw.get(draw);
        if (alike != null && alike.remove(entry) && alike.isEmpty()) {
            byDraw.remove(draw);
        }
    }

    /** The entries whose keys may be the same as this one; null if every entry of the table may, known keys included. */
    public @Nullable List<E> rivalsOf(Value key) {
        long draw = key instanceof AbstractValue unknown ? unknown.drawnAt() : 0;
        if ((draw == 0 && key instanceof AbstractValue) || (someId != null && someId.drawnAt() == 0)) {
            return null;
        }
        List<E> rivals = new ArrayList<>(draw == 0 ? Set.of() : byDraw.getOrDefault(draw, Set.of()));
        rivals.addAll(byDraw.getOrDefault(0L, Set.of()));
        return rivals;
    }
}

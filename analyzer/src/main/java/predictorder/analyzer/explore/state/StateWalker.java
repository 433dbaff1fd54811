package predictorder.analyzer.explore.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.run.state.Numbering;
import predictorder.analyzer.run.state.Summarized;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Reading;

/**
 * Takes fingerprints by walking every field that is not transient. Reflection makes that sound by default: a field that
 * someone adds is compared without anyone having to remember it. Objects are numbered in the order met, so two heaps of
 * the same structure get the same digest.
 */
public final class StateWalker {
    private static final int USUAL_OBJECTS = 2048;
    private static final int MOST_VISITS = 1 << 30;
    private static final int LARGE_HEAP = 8192;

    /** A visit in a large heap misses the processor's caches, and is charged this many times over. */
    private static final int COST_IN_LARGE_HEAP = 6;

    /** By the name of the class. Its own hash code takes a native call, unless the optimizing compiler is on. */
    private final Map<String, Layout> layouts = new HashMap<>();

    private final IdentityHashMap<Object, Integer> constants = new IdentityHashMap<>();
    private IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>(USUAL_OBJECTS);
    private final List<Object> pending = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private final Digester hash = new Digester();
    private int visits;
    private int mostVisits;
    private long serials;
    private @Nullable StateLens lens;
    private long work;
    private long lastWork;

    private enum Kind {
        TEXT,
        NUMBER,
        SUMMARIZED,
        CONSTANT,
        SITE,
        READING,
        FIELDS,
        OBJECT_ARRAY,
        PRIMITIVE_ARRAY,
        COLLECTION,
        MAP,
        /** A library class whose state cannot be seen. */
        OPAQUE
    }

    private record Layout(int id, Kind kind, Field[] references, Field[] primitives, Field[] serials) {}

    /** Null if the state is larger than the limit on visits, or holds something opaque. */
    public @Nullable Fingerprint take(EventLoop loop, long limit) {
        Clock clock = loop.realm().run.clock;
        if (digest(List.of(loop), limit, null) == null) {
            return null;
        }
        for (Reading reading : readings) {
            hash.add(clock.digest(reading));
        }
        return new Fingerprint(hash.value(), serials, clock.project(readings));
    }

    /** A digest of what the roots reach, apart from times and from what the lens takes. Null as for {@link #take}. */
    public @Nullable Long digest(List<?> roots, long limit, @Nullable StateLens through) {
        hash.reset();
        serials = 0;
        visits = 0;
        mostVisits = (int) Math.min(limit, MOST_VISITS);
        lens = through;
        readings.clear();
        try {
            int next = 0;
            for (List<?> more = roots; !more.isEmpty(); more = through == null ? List.of() : through.moreRoots()) {
                referAll(more);
                for (; next < pending.size(); next++) {
                    if (!expand(pending.get(next)) || visits > mostVisits) {
                        return null;
                    }
                }
            }
            return hash.value();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        } finally {
            lastWork = numbers.size() > LARGE_HEAP ? (long) visits * COST_IN_LARGE_HEAP : visits;
            work += lastWork;
            numbers = new IdentityHashMap<>(numbers.size());
            pending.clear();
            lens = null;
        }
    }

    /** The cost of all walks so far, in visits. */
    public long work() {
        return work;
    }

    public long lastWork() {
        return lastWork;
    }

    /** A digest of the serial numbers that the last walk met. */
    public long lastSerials() {
        return serials;
    }

    private void referFrom(@Nullable Object holder, @Nullable Field field, int index, @Nullable Object object) {
        if (lens == null || object == null) {
            refer(object);
            return;
        }
        long token = lens.tokenFor(object, holder, field, index);
        if (token == StateLens.NOT_TAKEN) {
            refer(object);
        } else {
            visits++;
            hash.add(-2);
            hash.add(token);
        }
    }

    private void refer(@Nullable Object object) {
        visits++;
        if (object == null) {
            hash.add(-1);
            return;
        }
        Layout layout = layoutOf(object.getClass());
        hash.add(layout.id);
        switch (layout.kind) {
            case TEXT -> addText(object.toString());
            case NUMBER -> {
                if (object instanceof Long whole) {
                    hash.add(whole.longValue());
                } else {
                    hash.add(((Number) object).doubleValue());
                }
            }
            case SUMMARIZED -> refer(((Summarized) object).summary());
            case CONSTANT -> hash.add(numberIn(constants, object));
            case SITE -> hash.add(object.hashCode());
            default -> {
                int known = numbers.size();
                hash.add(numberIn(numbers, object));
                if (numbers.size() > known) {
                    pending.add(object);
                }
            }
        }
    }

    private static int numberIn(IdentityHashMap<Object, Integer> numbering, Object object) {
        Integer number = numbering.putIfAbsent(object, numbering.size());
        return number == null ? numbering.size() - 1 : number;
    }

    private void addText(String text) {
        visits += text.length() / 16;
        hash.add(text);
    }

    private boolean expand(Object object) throws IllegalAccessException {
        Layout layout = layoutOf(object.getClass());
        switch (layout.kind) {
            case READING -> readings.add((Reading) object);
            case OBJECT_ARRAY -> referElements((Object[]) object);
            case PRIMITIVE_ARRAY -> addElements(object);
            case COLLECTION -> referAll((Collection<?>) object);
            case MAP -> {
                referAll(((Map<?, ?>) object).keySet());
                referValues((Map<?, ?>) object);
            }
            default -> addFields(object, layout);
        }
        return layout.kind != Kind.OPAQUE;
    }

    private void addFields(Object object, Layout layout) throws IllegalAccessException {
        for (Field field : layout.references) {
            referFrom(object, field, -1, field.get(object));
        }
        for (Field field : layout.serials) {
            serials = Hashes.mix(serials, field.getLong(object));
        }
        for (Field field : layout.primitives) {
            Class<?> type = field.getType();
            if (type == boolean.class) {
                hash.add(field.getBoolean(object) ? 1 : 0);
            } else if (type == long.class) {
                hash.add(field.getLong(object));
            } else {
                hash.add(field.getDouble(object));
            }
        }
    }

    private void referAll(Collection<?> elements) {
        hash.add(elements.size());
        for (Iterator<?> each = elements.iterator(); each.hasNext() && visits <= mostVisits; ) {
            referFrom(null, null, -1, each.next());
        }
    }

    private void referValues(Map<?, ?> map) {
        int index = 0;
        for (Iterator<?> each = map.values().iterator(); each.hasNext() && visits <= mostVisits; ) {
            referFrom(map, null, index++, each.next());
        }
    }

    private void referElements(@Nullable Object[] array) {
        hash.add(array.length);
        for (int i = 0; i < array.length && visits <= mostVisits; i++) {
            referFrom(array, null, i, array[i]);
        }
    }

    private void addElements(Object array) {
        if (array instanceof byte[] bytes) {
            addText(new String(bytes, StandardCharsets.ISO_8859_1));
            return;
        }
        int length = Array.getLength(array);
        hash.add(length);
        for (int i = 0; i < length; i++) {
            refer(Array.get(array, i));
        }
    }

    private Layout layoutOf(Class<?> type) {
        Layout layout = layouts.get(type.getName());
        if (layout == null) {
            Kind kind = kindOf(type);
            List<Field> references = new ArrayList<>();
            List<Field> primitives = new ArrayList<>();
            List<Field> serialFields = new ArrayList<>();
            for (Class<?> level = type; kind == Kind.FIELDS && isOurs(level); level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                        field.setAccessible(true);
                        (field.getType().isPrimitive() ? primitives : references).add(field);
                    } else if (!Modifier.isStatic(field.getModifiers())
                            && field.getType() == int.class
                            && Numbering.class.isAssignableFrom(level)) {
                        field.setAccessible(true);
                        serialFields.add(field);
                    }
                }
            }
            layout = new Layout(
                    layouts.size(),
                    kind,
                    references.toArray(new Field[0]),
                    primitives.toArray(new Field[0]),
                    serialFields.toArray(new Field[0]));
            layouts.put(type.getName(), layout);
        }
        return layout;
    }

    private static Kind kindOf(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? Kind.PRIMITIVE_ARRAY : Kind.OBJECT_ARRAY;
        } else if (type == Site.class || type == Reading.class) {
            return type == Site.class ? Kind.SITE : Kind.READING;
        } else if (Summarized.class.isAssignableFrom(type)) {
            return Kind.SUMMARIZED;
        } else if (Constant.class.isAssignableFrom(type)
                || Enum.class.isAssignableFrom(type)
                || type.getName().startsWith("predictorder.grammar.")) {
            return Kind.CONSTANT;
        }
        if (!isOurs(type)) {
            return kindOfLibraryClass(type);
        }
        Class<?> base = type;
        while (isOurs(base)) {
            base = base.getSuperclass();
        }
        // The fields of a library's superclass cannot be read, and only these are known to hold no state of a run.
        return base == Object.class || base == Record.class || base == RuntimeException.class
                ? Kind.FIELDS
                : Kind.OPAQUE;
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("predictorder.");
    }

    private static Kind kindOfLibraryClass(Class<?> type) {
        if (CharSequence.class.isAssignableFrom(type)
                || List.of(Boolean.class, Character.class, BigInteger.class, BigDecimal.class, BitSet.class)
                        .contains(type)) {
            return Kind.TEXT;
        } else if (Number.class.isAssignableFrom(type)) {
            return Kind.NUMBER;
        } else if (Collection.class.isAssignableFrom(type)) {
            return Kind.COLLECTION;
        } else if (Map.class.isAssignableFrom(type)) {
            return Kind.MAP;
        } else if (type == Class.class || type == Pattern.class) {
            return Kind.CONSTANT;
        }
        return type == Object.class ? Kind.FIELDS : Kind.OPAQUE;
    }
}

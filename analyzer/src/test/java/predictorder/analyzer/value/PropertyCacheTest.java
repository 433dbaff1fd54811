package predictorder.analyzer.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PropertyCacheTest {
    private static final int KEYS = 12;

    /** Two heaps get the same random changes. One is read and written through caches, the other directly. */
    @Test
    void aCacheNeverChangesWhatIsReadOrWritten() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            List<JsObject> cached = family();
            List<JsObject> direct = family();
            List<PropertyCache> reads = caches();
            List<PropertyCache> writes = caches();
            for (int step = 0; step < 400; step++) {
                int object = random.nextInt(cached.size());
                int key = random.nextInt(1 + seed % KEYS);
                JsObject a = cached.get(object);
                JsObject b = direct.get(object);
                Key name = reads.get(key).key();
                Value value = JsNumber.of(step);
                int parent = random.nextInt(cached.size());
                Property fixed = Property.data(value, random.nextInt(Property.ALL + 1));
                switch (random.nextInt(40)) {
                    case 0, 1, 2 -> assertEquals(b.delete(name), a.delete(name));
                    case 3 -> assertEquals(b.define(name, fixed), a.define(name, fixed));
                    case 4 -> assertEquals(b.setPrototype(direct.get(parent)), a.setPrototype(cached.get(parent)));
                    case 5 -> assertEquals(step > 300 && b.preventExtensions(), step > 300 && a.preventExtensions());
                    default -> {
                        if (random.nextBoolean()) {
                            assertEquals(b.set(name, value, b), writes.get(key).set(a, value), "seed " + seed);
                        }
                    }
                }
                Value peeked = reads.get(key).peek(a);
                assertEquals(
                        b.get(name), peeked != null ? peeked : reads.get(key).get(a), "seed " + seed);
                assertEquals(b.ownKeys(), a.ownKeys(), "seed " + seed);
            }
        }
    }

    /** A root, two children of it, and grandchildren that start with equal shapes. */
    private static List<JsObject> family() {
        List<JsObject> objects = new ArrayList<>(List.of(new JsObject(null)));
        for (int i = 1; i < 7; i++) {
            objects.add(new JsObject(objects.get((i - 1) / 2)));
        }
        return objects;
    }

    private static List<PropertyCache> caches() {
        return IntStream.range(0, KEYS)
                .mapToObj(i -> new PropertyCache(JsString.of("key" + i)))
                .toList();
    }
}

package predictorder.analyzer.explore.confluence;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.state.StateLens;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.run.state.Summarized;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.PrivateName;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * Names the objects of one run that are there when a stage begins. All runs of a stage begin alike, so they agree on
 * the names. Younger objects are known by their contents instead, and each has to stay with one chain or stay
 * unchanged.
 */
final class HeapNames {
    static final int UNNAMED = -2;

    private static final long MOST_VISITS = 400_000;

    /** The owner of a young object that several chains can reach. */
    private static final Object EVERYONE = new Object();

    private final StateWalker walker;
    private final Realm realm;
    private final IdentityHashMap<Object, Integer> names = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Claim> claims = new IdentityHashMap<>();
    private final Set<Object> retired = Collections.newSetFromMap(new IdentityHashMap<>());

    private Set<Object> met = Set.of();

    /** The family whose writes are being published. It tells apart the objects that one place holds in turn. */
    private Chain.@Nullable Family writer;

    /** For each part that was made on demand, what the program takes it to have belonged to all along. */
    final IdentityHashMap<Object, Object> wholes = new IdentityHashMap<>();

    /** The places whose young objects have turned up a second time. */
    final Set<NamedPlace> aliased = new HashSet<>();

    /**
     * @param home the place or the family where the object was first met
     * @param label tells it from other objects of equal contents, when a second owner reaches it
     */
    private record Claim(Object owner, Object home, long label) {}

    HeapNames(StateWalker walker, Realm realm) {
        this.walker = walker;
        this.realm = realm;
    }

    /** Gives a name to everything that has none yet. */
    void beginStage(EventLoop loop, List<Job> jobs) {
        forgetClaims();
        aliased.clear();
        jobs.forEach(job -> names.putIfAbsent(job.origin, names.size()));
        walk(List.of(loop), (value, field) -> {
            if (!(value instanceof Summarized)) {
                names.putIfAbsent(value, names.size());
            }
            return StateLens.NOT_TAKEN;
        });
    }

    int nameOf(Object holder) {
        return names.getOrDefault(holder, UNNAMED);
    }

    void alias(Object young, int name) {
        names.put(young, name);
    }

    /** The outermost whole of a part that was made on demand. Null for any other object. */
    @Nullable
    Object wholeOf(Object part) {
        Object whole = wholes.get(part);
        return whole != null && wholes.containsKey(whole) ? wholeOf(whole) : whole;
    }

    void forgetClaims() {
        claims.clear();
        writer = null;
    }

    /** Frees what a chain of the family has claimed, for the places that it has written and the chains it starts. */
    void retire(Object owner, Chain.Family family) {
        retired.add(owner);
        writer = family;
    }

    /** Whether the young object may be within the reach of any chain but this one. */
    boolean isSharedBeyond(Object young, Object owner) {
        Claim claim = claims.get(young);
        return claim != null ? claim.owner != owner : !hasIdentity(young);
    }

    /** A digest of a value that is stored where any chain may find it. */
    long publish(@Nullable Object value, NamedPlace place) {
        return digest(value == null ? List.of() : List.of(value), false, EVERYONE, place);
    }

    /** The same for what a named object holds. */
    long publishContents(Object holder, NamedPlace place) {
        return digest(List.of(holder), true, EVERYONE, place);
    }

    /** A digest of all that the jobs know without reading a place. */
    long claim(List<Job> jobs, Chain.Family family) {
        return digest(jobs, false, jobs, family);
    }

    /** A digest of which of the objects have more than one owner. */
    long sharingOf(Set<Object> objects) {
        long sum = 0;
        for (Object each : objects) {
            Claim claim = claims.get(each);
            sum += claim != null && claim.owner == EVERYONE ? claim.label : 0;
        }
        return sum;
    }

    /** The objects with an identity among those of the latest digest. */
    Set<Object> lastMet() {
        return met;
    }

    /** A digest that claims nothing. */
    long describe(Object key) {
        return walk(List.of(key), this::tokenOfOutsider);
    }

    private long digest(List<?> roots, boolean opensRoot, Object owner, Object home) {
        met = Collections.newSetFromMap(new IdentityHashMap<>());
        long[] aliases = {0};
        long origin = Hashes.mix(home.hashCode(), owner == EVERYONE ? Objects.hashCode(writer) : 0);
        long contents = walk(roots, (value, field) -> {
            long token = opensRoot && value == roots.get(0) && met.isEmpty() ? 0 : tokenOfOutsider(value, field);
            if (token == StateLens.NOT_TAKEN && hasIdentity(value) && met.add(value) && !names.containsKey(value)) {
                for (Object whole = wholes.get(value); whole != null; whole = wholes.get(whole)) {
                    aliases[0] = Hashes.mix(Hashes.mix(aliases[0], -met.size()), tokenOfWhole(whole));
                }
                Claim earlier = claims.get(value);
                if (earlier == null || retired.contains(earlier.owner)) {
                    claims.put(value, new Claim(owner, home, Hashes.mix(origin, met.size())));
                } else {
                    claims.put(value, new Claim(EVERYONE, earlier.home, earlier.label));
                    if (earlier.home instanceof NamedPlace place) {
                        aliased.add(place);
                    }
                    aliases[0] = Hashes.mix(Hashes.mix(aliases[0], met.size()), earlier.label);
                }
            }
            return token;
        });
        return Hashes.mix(contents, aliases[0]);
    }

    /** Other chains can get a part from its whole, so that tells it from an object that looks alike. */
    private long tokenOfWhole(Object whole) {
        Claim claim = claims.get(whole);
        if (claim != null && claim.owner == EVERYONE) {
            return claim.label;
        } else if (whole instanceof NativeFunction function) {
            return Hashes.mix(nameOf(whole), function.name().hashCode());
        }
        return whole instanceof Constant ? whole.hashCode() : nameOf(whole);
    }

    /** The token at which a digest stops: for what is named and reports its uses, and for the library and the host. */
    private long tokenOfOutsider(Object value, @Nullable Field field) {
        if (value instanceof Summarized) {
            return StateLens.NOT_TAKEN;
        }
        Integer name = value instanceof Value || value instanceof ReportsUses ? names.get(value) : null;
        if (name != null) {
            return 1L + name;
        } else if (field != null && value instanceof JsObject object && field.getDeclaringClass() == JsObject.class) {
            return object.peek(Names.CONSTRUCTOR) instanceof NativeFunction made && made.peek(Names.PROTOTYPE) == object
                    ? Hashes.mix(1, made.name().hashCode())
                    : StateLens.NOT_TAKEN;
        } else if (value instanceof NativeClass type) {
            // One Java class may serve several of the program's, as for Map and Set.
            return Hashes.mix(
                    type.getClass().getName().hashCode(), type.declaredName().hashCode());
        }
        return isHost(value) || realm.findPart(value.getClass()) == value
                ? Hashes.mix(2, value.getClass().getName().hashCode())
                : StateLens.NOT_TAKEN;
    }

    private static boolean isHost(Object value) {
        return value instanceof Realm
                || value instanceof Run
                || value instanceof EventLoop
                || value instanceof Interpreter
                || value instanceof Clock;
    }

    /** False for what equal objects may or may not share, and for the parts that one object keeps to itself. */
    static boolean hasIdentity(Object value) {
        return value instanceof JsObject
                || value instanceof JsSymbol
                || value instanceof PrivateName
                || value instanceof Unknown
                || value instanceof ReportsUses;
    }

    /**
     * Whether the realm leads to one of these young objects although no chain has stored it or holds it. That is so for
     * a part of the library, which is made on demand and has no name.
     */
    boolean isAnyInLibrary(Set<Object> changed) {
        changed.removeIf(young ->
                claims.containsKey(young) && !retired.contains(Objects.requireNonNull(claims.get(young)).owner));
        boolean[] found = {false};
        if (!changed.isEmpty()) {
            walk(List.of(realm), (value, field) -> {
                found[0] |= changed.contains(value);
                return value instanceof Job ? 1 : StateLens.NOT_TAKEN;
            });
        }
        return found[0];
    }

    private interface Tokens {
        long of(Object value, @Nullable Field field);
    }

    private long walk(List<?> roots, Tokens tokens) {
        Long digest = walker.digest(roots, MOST_VISITS, new StateLens() {
            @Override
            public long tokenFor(Object value, @Nullable Object holder, @Nullable Field field, int index) {
                return tokens.of(value, field);
            }

            @Override
            public List<?> moreRoots() {
                return List.of();
            }
        });
        ChainRunner.require(digest != null);
        return Objects.requireNonNull(digest);
    }
}

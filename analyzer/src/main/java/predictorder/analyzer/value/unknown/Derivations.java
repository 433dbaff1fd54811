package predictorder.analyzer.value.unknown;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.UseListener;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/**
 * Makes the same operation on the same operands give the same unknown.
 *
 * <p>A new result goes into a cache of recent ones, which is no part of the state, since working it out again would give
 * as good a one. Once a choice has found something out about it, it is kept on its youngest operand, and so lives as
 * long as the operation can be repeated. An old unknown therefore gains nothing from a loop over new operands.
 */
final class Derivations {
    private static final int MOST_RECENT = 4096;

    /** A result that is more operations than this away from its sources forgets its operands, so chains stay short. */
    private static final int DEEPEST_SHOWN = 4;

    /** An operation and its operands, in a form that is equal just when they are the same values. */
    record Term(Object operation, List<Object> operands) {
        static Term of(Object operation, Value... values) {
            List<Object> operands = new ArrayList<>(values.length);
            for (Value value : values) {
                operands.add(identityOf(value));
            }
            return new Term(operation, operands);
        }

        static Object identityOf(Value value) {
            if (value instanceof JsNumber number) {
                return number.value;
            }
            return value instanceof Unknown unknown && unknown.parts != null ? unknown.parts : value;
        }
    }

    /** Where a result is to be kept. */
    record Place(Unknown owner, Term term) {}

    @NotCompared(CACHE)
    private final transient Map<Term, Unknown> recent = new LinkedHashMap<>(16, 0.75f, true);

    @NotCompared(ANALYSIS)
    private transient long births;

    /** Whether a choice has narrowed a random number that is part of a key, so that it may now equal another. */
    boolean drawsExamined;

    static Derivations of(Realm realm) {
        return realm.part(Derivations.class, owner -> new Derivations());
    }

    long nextBirth() {
        return ++births;
    }

    /** The result that is kept for an operation, if there is one. */
    @Nullable
    Value recall(Object operation, Value... operands) {
        Unknown owner = youngestOf(operands);
        return owner == null ? null : owner.recall(Term.of(operation, operands));
    }

    Value derive(Realm realm, Object operation, Supplier<Value> compute, Value... operands) {
        Term term = Term.of(operation, operands);
        Unknown owner = youngestOf(operands);
        Value known = owner == null ? null : owner.recall(term);
        known = known == null ? recent.get(term) : known;
        if (known != null) {
            return Operators.settled(known);
        }
        long birthsBefore = births;
        int askedBefore = realm.run.chooser.asked();
        Value result = compute.get();
        if (result instanceof Unknown made) {
            if (made.birth > birthsBefore && made.place == null) {
                adopt(made, term, owner, operands);
            }
            noteRecent(term, made);
        }
        if (owner != null && realm.run.chooser.asked() > askedBefore) {
            owner.store(term, result);
        }
        return result;
    }

    /** Stores a result on its operand, that one on its own, and so on. */
    static void keep(Unknown learnt) {
        UseListener listener = learnt.realm.run.listener();
        for (Unknown result = learnt; result != null; ) {
            if (listener != null) {
                listener.mayLearnOf(result);
            }
            Place home = result.place;
            result.place = null;
            if (home != null) {
                home.owner().put(home.term(), result);
            }
            result = home == null ? null : home.owner();
        }
    }

    private static void adopt(Unknown made, Term term, @Nullable Unknown owner, Value[] operands) {
        made.birth = owner == null ? 0 : owner.birth;
        made.place = owner == null ? null : new Place(owner, term);
        for (Value operand : operands) {
            if (operand instanceof Unknown source) {
                made.depth = Math.max(made.depth, Math.min(source.depth, DEEPEST_SHOWN) + 1);
            }
        }
        if (made.depth <= DEEPEST_SHOWN && hidesItsSources(made) && !made.realm.run.hasWidened()) {
            made.recipe = term;
        }
    }

    /** Whether neither its parts nor its quantity tell what it was computed from. */
    private static boolean hidesItsSources(Unknown value) {
        if (value.quantity == null) {
            return value.parts == null;
        }
        return value.quantity.variable instanceof Range range && range.holder == value && range.definition == null;
    }

    private void noteRecent(Term term, Unknown result) {
        recent.put(term, result);
        if (recent.size() > MOST_RECENT) {
            Iterator<Unknown> eldest = recent.values().iterator();
            // Without its link to the operands, a long chain of results can be collected.
            eldest.next().place = null;
            eldest.remove();
        }
    }

    /** The unknown among the values, or among the parts of their texts, whose sources are the latest. */
    static @Nullable Unknown youngestOf(Value... values) {
        Unknown youngest = null;
        for (Value value : values) {
            Unknown candidate = value instanceof Unknown unknown ? unknown : null;
            if (candidate != null && candidate.parts != null) {
                candidate = youngestOf(candidate.parts.toArray(Value.NONE));
            }
            if (candidate != null && (youngest == null || candidate.birth > youngest.birth)) {
                youngest = candidate;
            }
        }
        return youngest;
    }
}
